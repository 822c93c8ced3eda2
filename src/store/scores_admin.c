/* What the `scores` command does to all the tables. It makes no file, so root may run it on the
 * service's. */
#include "tables.h"

#include "base/util.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static void visit_table(const char *state_dir, const struct stored_table *table,
			void (*visit)(void *context, const struct score_entry *entry),
			void *context)
{
	struct score_entry entry = {.rules = table->rules};
	memcpy(entry.level, table->level, sizeof(entry.level));
	for (; entry.place < min_int(table->count, SCORE_TABLE_SIZE); entry.place++) {
		struct score_place place;
		entry.score = table->scores[entry.place].score;
		score_locate(state_dir, entry.score.id, &place);
		memcpy(entry.file, place.file, sizeof(entry.file));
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
	struct listing tables;
	bool whole = tables_list(&tables, state_dir, error);
	for (int i = 0; i < tables.count; i++) {
		struct stored_table table;
		whole &= stored_table_init(&table, state_dir, listing_name(&tables, i), error);
		stored_table_verify(&table, state_dir, NULL);
		visit_table(state_dir, &table, visit, context);
		stored_table_finish(&table);
	}
	listing_finish(&tables);
	return whole;
}

bool scores_delete(const char *state_dir, const char *id, struct error *error)
{
	struct score_place place;
	errno = ENOENT;
	if (score_locate(state_dir, id, &place) && !unlink(place.file) && folder_sync(place.folder))
		return true;
	return error_set(error, "%s: %s", id, errno == ENOENT ? "no such score" : strerror(errno));
}

bool scores_reset(const char *state_dir, int *count, struct error *error)
{
	struct listing tables;
	bool whole = tables_list(&tables, state_dir, error);
	*count = 0;
	for (int i = 0; i < tables.count; i++)
		whole &= table_trim(state_dir, listing_name(&tables, i), TRIM_ALL, NULL, count,
				    error);
	listing_finish(&tables);
	return whole;
}
