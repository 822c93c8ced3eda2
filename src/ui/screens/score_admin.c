/* For the owner: every stored table, then one table's scores, then what to do with one score. */
#include "../wheels.h"
#include "screens.h"

#include <inttypes.h>
#include <string.h>

enum { TABLE_ROWS = 6, SCORE_ROWS = 7 };

/* A screen about one score. */
struct score_screen {
	struct screen screen;
	struct score score;
	char level[VIEW_TEXT_SIZE];
};

static void name_score(char text[VIEW_TEXT_SIZE], const struct score_screen *screen)
{
	char figure[VIEW_WORD_SIZE];
	score_figure(figure, &screen->score);
	text_format(text, VIEW_TEXT_SIZE, "%s · %s · %s", score_initials(&screen->score), figure,
		    screen->level);
}

/* Goes back to the table. */
static void save_name(void *self)
{
	const struct score_screen *screen = self;
	struct screen *below = screen->screen.below;
	HOST(screen->screen.session, rename_score, screen->score.id, screen->score.initials);
	screen_close(self);
	screen_close(below);
}

static void spin_wheel(void *self, int step)
{
	wheels_spin(self, ((struct score_screen *)self)->score.initials, step);
}

static void describe_rename(const void *self, struct view *view, struct menu *menu)
{
	const struct score_screen *screen = self;
	view->form = FORM_PAGE;
	TEXT_SET(view->panel.heading, _("Rename"));
	name_score(view->panel.lines[0], (const struct score_screen *)screen->screen.below);
	wheels_describe(self, screen->score.initials, spin_wheel, view, menu);
	menu_button(menu, _("Done"), save_name);
	menu_button(menu, _("Cancel"), screen_close);
}

static bool act_on_wheels(void *self, const struct action *action, struct view_target target)
{
	(void)target;
	return wheels_act(self, ((struct score_screen *)self)->score.initials, action);
}

static const struct screen_type rename_screen = {
	.name = "rename",
	.describe = describe_rename,
	.act = act_on_wheels,
	.back = screen_close,
};

static void show_rename(void *self)
{
	const struct score_screen *screen = self;
	struct score_screen *wheels =
		screen_open(screen->screen.session, &rename_screen, sizeof(*wheels));
	wheels->score = screen->score;
	if (!wheels_can_show(wheels->score.initials))
		TEXT_SET(wheels->score.initials, "AAA");
}

static void delete_score(void *self)
{
	HOST(screen_session(self), delete_score, ((struct score_screen *)self)->score.id);
	screen_close(self);
}

static void ask_to_delete(void *self)
{
	char name[VIEW_TEXT_SIZE];
	name_score(name, self);
	question_open(screen_session(self), _("Delete this score?"), name, _("Delete"),
		      delete_score);
}

static void fetch_replay(void *self)
{
	HOST(screen_session(self), fetch_replay, ((struct score_screen *)self)->score.id);
}

static void watch(void *self, const char *id, struct replay *replay)
{
	scores_watch_if_wanted(screen_session(self), &((struct score_screen *)self)->score, id,
			       replay);
}

static void describe_score(const void *self, struct view *view, struct menu *menu)
{
	view->form = FORM_PAGE;
	TEXT_SET(view->panel.heading, _("Score"));
	name_score(view->panel.lines[0], self);
	menu_button(menu, _("Watch"), fetch_replay);
	menu_button(menu, _("Rename"), show_rename);
	menu_button(menu, _("Delete"), ask_to_delete);
	menu_button(menu, _("Back"), screen_close);
	hint_menu(self, view);
}

static const struct screen_type score_screen = {
	.name = "score",
	.describe = describe_score,
	.back = screen_close,
	.replay_loaded = watch,
};

struct table_screen {
	struct list list;
	struct table_summary summary;
	struct score_table table;
};

static void load_table(void *self)
{
	struct table_screen *screen = self;
	HOST(screen_session(self), load_stored_scores, &screen->summary.id, &screen->table);
	list_set_size(self, screen->table.count, SCORE_ROWS);
}

static void show_score(void *self)
{
	const struct table_screen *screen = self;
	struct score_screen *one = screen_open(screen_session(self), &score_screen, sizeof(*one));
	one->score = screen->table.scores[list_focused(self)];
	TEXT_SET(one->level, "%s", level_title_of(screen->summary.level).text);
}

/* What tells it from other tables of its level, in a few words. */
static void remark_on(char text[VIEW_TEXT_SIZE], const struct table_summary *table)
{
	char date[VIEW_WORD_SIZE];
	TEXT_SET(date, DATE_FORMAT, DATE_PARTS(table->began));
	if (table->began)
		text_format(text, VIEW_TEXT_SIZE, _("From %s"), date);
	else if (table->id.old)
		text_format(text, VIEW_TEXT_SIZE, _("Old set %d"), table->id.old);
	else if (table->is_tournament)
		text_format(text, VIEW_TEXT_SIZE, _("Tournament"));
	else if (daily_date_in_name(
			 table->level)) /* its name is long, and it has one set of rules */
		text[0] = '\0';
	else
		text_format(text, VIEW_TEXT_SIZE,
			    table->rules.wrap ? _("%d ms, wrapping") : _("%d ms, solid"),
			    table->rules.speed);
}

static void describe_table(const void *self, struct view *view, struct menu *menu)
{
	const struct table_screen *screen = self;
	struct table_summary in_use = screen->summary;
	char remark[VIEW_TEXT_SIZE], seed[VIEW_WORD_SIZE];
	in_use.began = in_use.id.old = 0;
	view->form = FORM_PAGE;
	TEXT_SET(view->panel.heading, "%s", level_title_of(in_use.level).text);
	remark_on(view->panel.lines[0], &in_use);
	TEXT_SET(seed, "%" PRIu64, in_use.seed);
	if (in_use.is_tournament)
		TEXT_SET(view->panel.lines[0], _("Tournament, seed %s"), seed);
	remark_on(remark, &screen->summary);
	if (screen->summary.id.old)
		TEXT_APPEND(view->panel.lines[0], " · ", remark);
	scores_add_list(self, &screen->table, menu, show_score);
	menu_button(menu, _("Back"), screen_close);
	hint_menu(self, view);
}

static const struct screen_type table_screen = {
	.name = "table",
	.describe = describe_table,
	.act = list_act,
	.back = screen_close,
	.scores_changed = load_table,
};

struct tables_screen {
	struct list list;
	const struct table_summaries *tables; /* NULL while a job reads them */
};

static void take_tables(void *self)
{
	struct tables_screen *screen = self;
	screen->tables = HOST(screen_session(self), fetched_tables);
	if (screen->tables)
		list_set_size(self, screen->tables->count, TABLE_ROWS);
}

static void fetch_tables(void *self)
{
	HOST(screen_session(self), fetch_tables);
	take_tables(self);
}

static void show_table(void *self)
{
	const struct tables_screen *screen = self;
	struct table_screen *one = screen_open(screen_session(self), &table_screen, sizeof(*one));
	one->summary = screen->tables->tables[list_focused(self)];
	load_table(one);
}

static void start_fresh(void *self)
{
	HOST(screen_session(self), start_fresh_tables);
	fetch_tables(self);
}

static void ask_to_start_fresh(void *self)
{
	question_open(screen_session(self), _("Start fresh tables?"), _("The old ones are kept"),
		      _("Start fresh tables"), start_fresh);
}

static void describe_tables(const void *self, struct view *view, struct menu *menu)
{
	const struct tables_screen *screen = self;
	const struct list *list = self;
	char remark[VIEW_TEXT_SIZE];
	view->form = FORM_PAGE;
	TEXT_SET(view->panel.heading, _("High scores"));
	TEXT_SET(view->panel.lines[0], "%s",
		 !screen->tables ? _("Reading…")
		 : list->total	 ? _("Choose a table")
				 : _("Nobody has played yet"));
	hint_menu(self, view);
	if (!screen->tables)
		return;
	for (int row = list->first, end = list_describe(list, menu); row < end; row++) {
		const struct table_summary *table = &screen->tables->tables[row];
		remark_on(remark, table);
		menu_add(menu, STYLE_ROW, level_title_of(table->level).text, remark,
			 (struct menu_entry){show_table, .adjust = list_turn_page});
	}
	if (list->total)
		menu_button(menu, _("Start fresh tables"), ask_to_start_fresh);
	menu_button(menu, _("Back"), screen_close);
}

/* While there is no menu, any button or tap leaves, so that a slow disk holds nobody up. */
static bool act_on_tables(void *self, const struct action *action, struct view_target target)
{
	if (((struct tables_screen *)self)->tables)
		return list_act(self, action, target);
	if (action->kind != ACTION_STEER)
		screen_close(self);
	return true;
}

static const struct screen_type tables_screen = {
	.name = "tables",
	.describe = describe_tables,
	.act = act_on_tables,
	.back = screen_close,
	.scores_changed = take_tables,
};

void score_admin_open(struct session *session)
{
	fetch_tables(screen_open(session, &tables_screen, sizeof(struct tables_screen)));
}
