/* The high scores of a level. Choosing one plays its replay. */
#include "screens.h"

#include <string.h>

enum { FIRST_ROW = 1 }; /* under the level selector */

struct scores {
	struct list list; /* a plain screen, except in a tournament */
	struct chosen_level chosen;
	struct match *preview;
	struct score_table table, former; /* under today's rules, and under 1.0.0's */
};

static const struct score *score_at(const struct scores *scores, int item)
{
	int row = item - FIRST_ROW, former_row = row - scores->table.count;
	if (row < 0 || former_row >= scores->former.count)
		return NULL;
	return former_row < 0 ? &scores->table.scores[row] : &scores->former.scores[former_row];
}

static const struct score *focused_score(const struct scores *scores)
{
	return score_at(scores, scores->chosen.level.tournament.is_on
					? FIRST_ROW + list_focused(&scores->list)
					: scores->list.screen.focus);
}

static void load_tables(void *self)
{
	struct scores *scores = self;
	struct session *session = screen_session(scores);
	struct level former;
	HOST(session, load_scores, &scores->chosen.level, &scores->table);
	scores->former.count = 0;
	if (chosen_level_former(&scores->chosen, &former))
		HOST(session, load_scores, &former, &scores->former);
	scores->list.screen.focus = min_int(scores->list.screen.focus,
					    FIRST_ROW + scores->table.count + scores->former.count);
	level_preview(session->chooser, &scores->chosen.level, 1, &scores->preview);
}

static bool is_worth_showing(struct scores *scores)
{
	enum level_kind kind = scores->chosen.id.kind;
	load_tables(scores);
	return (kind != LEVEL_GARDEN && kind != LEVEL_ARENA) || score_at(scores, FIRST_ROW);
}

/* Passes over levels that cannot be read, and the many gardens and arenas that have no score. */
static void change_level(void *self, int step)
{
	struct scores *scores = self;
	struct session *session = screen_session(scores);
	int total = HOST(session, scan_levels);
	int index = level_list_index(session->chooser, &scores->chosen.id, total);
	for (int tries = 0; tries < total; tries++) {
		index = wrap_int(index + step, total);
		if (chosen_level_load(session->chooser, &scores->chosen,
				      level_id_parse(HOST(session, level_name, index)),
				      &(struct error){0}) &&
		    is_worth_showing(scores))
			break;
	}
	scores->list.screen.focus = 0;
}

static void fetch_focused(void *self)
{
	const struct scores *scores = self;
	HOST(screen_session(scores), fetch_replay, focused_score(scores)->id);
}

void scores_watch_if_wanted(struct session *session, const struct score *wanted, const char *id,
			    struct replay *replay)
{
	struct error error;
	if (wanted && !strcmp(wanted->id, id) && !watch_open(session, replay, &error))
		notice_post_fault(session->notice, _("This replay cannot be shown"), &error);
}

static void watch_if_focused(void *self, const char *id, struct replay *replay)
{
	scores_watch_if_wanted(screen_session(self), focused_score(self), id, replay);
}

const char *score_initials(const struct score *score)
{
	return score->initials[0] ? score->initials : NO_INITIALS;
}

void score_figure(char text[VIEW_WORD_SIZE], const struct score *score)
{
	int figure = score->is_clear ? (int)score->steps : score->points;
	text_format(text, VIEW_WORD_SIZE,
		    score->is_clear ? PLURAL("%d step", "%d steps", figure) : "%d", figure);
}

static void add_row(const struct session *session, const struct score_table *table, int place,
		    const char *remark, struct menu *menu, struct menu_entry entry)
{
	const struct score *score = &table->scores[place];
	char label[VIEW_TEXT_SIZE], points[VIEW_WORD_SIZE];
	TEXT_SET(label, "%d.  %s", place + 1, score_initials(score));
	if (remark)
		TEXT_APPEND(label, " · ", remark);
	score_figure(points, score);
	struct view_item *row = menu_add(menu, STYLE_ROW, label, points, entry);
	row->marked = strcmp(score->id, session->visit->latest_score) == 0;
	row->emblem = (struct view_emblem){place < VIEW_CUPS && !remark ? EMBLEM_CUP : EMBLEM_NONE,
					   place};
}

void scores_add_rows(const struct session *session, const struct score_table *table,
		     const char *remark, struct menu *menu, struct menu_entry entry)
{
	for (int place = 0; place < min_int(table->count, ORDINARY_PLACES); place++)
		add_row(session, table, place, remark, menu, entry);
}

void scores_add_list(const struct list *list, const struct score_table *table, struct menu *menu,
		     screen_call *choose)
{
	for (int place = list->first, end = list_describe(list, menu); place < end; place++)
		add_row(list->screen.session, table, place, NULL, menu,
			(struct menu_entry){choose, .adjust = list_turn_page});
}

static const char *invitation(const struct scores *scores)
{
	return score_at(scores, FIRST_ROW) ? _("Choose one to watch it")
					   : _("None yet: be the first!");
}

static void describe(const void *self, struct view *view, struct menu *menu)
{
	const struct scores *scores = self;
	const struct menu_entry entry = {fetch_focused, .adjust = change_level};
	match_view_page(scores->preview, view);
	TEXT_SET(view->panel.heading, _("High scores"));
	/* Each speed and kind of walls has a table of its own. */
	TEXT_SET(view->panel.lines[0],
		 scores->chosen.level.rules.wrap ? _("%s speed, wrapping walls. %s")
						 : _("%s speed, solid walls. %s"),
		 pace_name(scores->chosen.pace), invitation(scores));
	view->panel.places = FIRST_ROW + ORDINARY_PLACES + 1;
	menu_selector(menu, _("Level"), level_title(&scores->chosen.level).text, change_level);
	scores_add_rows(screen_session(scores), &scores->table, NULL, menu, entry);
	scores_add_rows(screen_session(scores), &scores->former, _("old rules"), menu, entry);
	menu_button(menu, _("Back"), screen_close);
	hint_menu(self, view);
}

static void finish(void *self)
{
	match_destroy(((struct scores *)self)->preview);
}

static const struct screen_type scores_screen = {
	.name = "scores",
	.describe = describe,
	.back = screen_close,
	.scores_changed = load_tables,
	.replay_loaded = watch_if_focused,
	.close = finish,
};

static void load_tournament(void *self)
{
	struct scores *scores = self;
	HOST(screen_session(self), load_scores, &scores->chosen.level, &scores->table);
	list_set_size(self, scores->table.count, ORDINARY_PLACES);
	level_preview(screen_session(self)->chooser, &scores->chosen.level, 1, &scores->preview);
}

static void describe_tournament(const void *self, struct view *view, struct menu *menu)
{
	const struct scores *scores = self;
	match_view_page(scores->preview, view);
	TEXT_SET(view->panel.heading, _("Tournament"));
	TEXT_SET(view->panel.lines[0], "%s · %s", level_title(&scores->chosen.level).text,
		 invitation(scores));
	view->panel.places = ORDINARY_PLACES + 1;
	scores_add_list(self, &scores->table, menu, fetch_focused);
	menu_button(menu, _("Back"), screen_close);
	hint_menu(self, view);
}

static const struct screen_type tournament_screen = {
	.name = "scores",
	.describe = describe_tournament,
	.act = list_act,
	.back = screen_close,
	.scores_changed = load_tournament,
	.replay_loaded = watch_if_focused,
	.close = finish,
};

void scores_open(struct session *session, const struct chosen_level *chosen)
{
	bool is_tournament = chosen->level.tournament.is_on;
	const struct screen_type *type = is_tournament ? &tournament_screen : &scores_screen;
	struct scores *scores = screen_open(session, type, sizeof(*scores));
	scores->chosen = *chosen;
	type->scores_changed(scores);
	for (int i = 0; i < scores->table.count; i++) {
		if (strcmp(scores->table.scores[i].id, session->visit->latest_score) != 0)
			continue;
		if (is_tournament)
			list_focus(&scores->list, i);
		else
			scores->list.screen.focus = FIRST_ROW + i;
	}
}

void scores_open_home(struct session *session)
{
	struct chosen_level chosen;
	if (chosen_level_take_home(session->chooser, &chosen))
		scores_open(session, &chosen);
}
