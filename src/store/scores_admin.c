/* What the `scores` command and the owner do to all the tables. */
#include "old_tables.h"

#include "base/util.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void visit_table(const struct stored_table *table,
			void (*visit)(void *context, const struct score_entry *entry),
			void *context)
{
	struct score_entry entry = {.table = &table->summary};
	int count = min_int(table->count, table_places(table->summary.id.name));
	for (; entry.place < count; entry.place++) {
		entry.score = table->scores[entry.place].score;
		stored_table_path(table, entry.place, entry.file);
		visit(context, &entry);
	}
	if (table->passed_over == 1)
		log_line("%s; passed over", table->first_fault.text);
	else if (table->passed_over)
		log_line("%s; passed over, with %d more beside it", table->first_fault.text,
			 table->passed_over - 1);
}

bool scores_visit(const char *state_dir,
		  void (*visit)(void *context, const struct score_entry *entry), void *context,
		  struct error *error)
{
	struct table_list tables;
	bool whole = tables_list(&tables, state_dir, error);
	for (int i = 0; i < tables.count; i++) {
		struct stored_table table;
		whole &= stored_table_init(&table, state_dir, &tables.ids[i], error);
		stored_table_verify(&table, NULL);
		if (tables.ids[i].old)
			table.summary.began = tables_began(state_dir, tables.ids[i].old);
		visit_table(&table, visit, context);
		stored_table_finish(&table);
	}
	free(tables.ids);
	return whole;
}

/* By set, then by level, with the daily ones last and the latest of those first. */
static int compare_summaries(const void *first, const void *second)
{
	const struct table_summary *a = first, *b = second;
	int date_a = table_date(a->id.name), date_b = table_date(b->id.name);
	if (a->id.old != b->id.old)
		return !a->id.old || (b->id.old && a->id.old > b->id.old) ? -1 : 1;
	if (date_a != date_b)
		return !date_a || (date_b && date_a > date_b) ? -1 : 1;
	int order = strverscmp(a->level, b->level);
	order = order ? order : b->rules.speed - a->rules.speed;
	return order ? order : strcmp(a->id.name, b->id.name);
}

bool tables_summarise(struct table_summaries *summaries, const char *state_dir,
		      const atomic_bool *stop, struct error *error)
{
	struct table_list tables;
	bool whole = tables_list(&tables, state_dir, error);
	*summaries = (struct table_summaries){
		.tables = allocate((size_t)tables.count, sizeof(struct table_summary))};
	for (int i = 0; i < tables.count && !*stop; i++) {
		struct table_summary *summary = &summaries->tables[summaries->count];
		summaries->count += table_summarise(summary, state_dir, &tables.ids[i]);
		if (summary->id.old)
			summary->began = tables_began(state_dir, summary->id.old);
	}
	qsort(summaries->tables, (size_t)summaries->count, sizeof(struct table_summary),
	      compare_summaries);
	free(tables.ids);
	return whole;
}

bool scores_delete(const char *state_dir, const char *id, struct error *error)
{
	struct score_place place;
	int lock = folder_lock(state_dir);
	bool is_id = score_locate(state_dir, id, &place);
	bool is_deleted = is_id && !unlink(place.file) && folder_sync(place.folder);
	if (!is_deleted)
		error_set(error, "%s: %s", id,
			  !is_id || errno == ENOENT ? "no such score" : strerror(errno));
	else
		rmdir(place.folder); /* if that was its last */
	folder_unlock(lock);
	return is_deleted;
}

bool scores_reset(const char *state_dir, int *count, struct error *error)
{
	struct table_list tables;
	bool whole = tables_list(&tables, state_dir, error);
	*count = 0;
	for (int i = 0; i < tables.count; i++)
		whole &= table_trim(state_dir, &tables.ids[i], TRIM_ALL, NULL, count, error);
	free(tables.ids);
	return whole;
}
