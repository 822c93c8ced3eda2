/* The high scores of a level. Choosing one plays its replay. */
#include "screens.h"

#include <string.h>

enum { FIRST_ROW = 1 }; /* under the level selector */

struct scores {
	struct screen screen;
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

static void load_tables(void *self)
{
	struct scores *scores = self;
	struct session *session = scores->screen.session;
	struct level former;
	HOST(session, load_scores, &scores->chosen.level, &scores->table);
	scores->former.count = 0;
	if (chosen_level_former(&scores->chosen, &former))
		HOST(session, load_scores, &former, &scores->former);
	scores->screen.focus = min_int(scores->screen.focus,
				       FIRST_ROW + scores->table.count + scores->former.count);
	level_preview(session, &scores->chosen.level, 1, &scores->preview);
}

/* Passes over levels that cannot be read. */
static void change_level(void *self, int step)
{
	struct scores *scores = self;
	struct session *session = scores->screen.session;
	int total = session->host.scan_levels(session->host.context);
	int index = level_list_index(session, &scores->chosen.id, total);
	for (int tries = 0; tries < total; tries++) {
		index = wrap_int(index + step, total);
		if (chosen_level_load(session, &scores->chosen,
				      level_id_parse(HOST(session, level_name, index)),
				      &(struct error){0}))
			break;
	}
	scores->screen.focus = 0;
	load_tables(scores);
}

static void fetch_focused(void *self)
{
	const struct scores *scores = self;
	HOST(scores->screen.session, fetch_replay, score_at(scores, scores->screen.focus)->id);
}

static void watch_if_focused(void *self, const char *id, struct replay *replay)
{
	const struct scores *scores = self;
	const struct score *focused = score_at(scores, scores->screen.focus);
	struct error error;
	if (focused && !strcmp(focused->id, id) &&
	    !watch_open(scores->screen.session, replay, &error))
		session_notify(scores->screen.session, error.text);
}

void scores_add_rows(const struct session *session, const struct score_table *table,
		     const char *remark, struct menu *menu, struct menu_entry entry)
{
	for (int i = 0; i < table->count; i++) {
		const struct score *score = &table->scores[i];
		char label[VIEW_TEXT_SIZE], points[16];
		TEXT_SET(label, "%d.  %s", i + 1, score->initials[0] ? score->initials : "---");
		if (remark)
			TEXT_APPEND(label, " · ", remark);
		TEXT_SET(points, "%d", score->points);
		menu_add(menu, STYLE_ROW, label, points, entry)->marked =
			strcmp(score->id, session->visit.latest_score) == 0;
	}
}

static void describe(const void *self, struct view *view, struct menu *menu)
{
	const struct scores *scores = self;
	const struct menu_entry entry = {fetch_focused, change_level};
	match_view_page(scores->preview, view);
	TEXT_SET(view->panel.heading, _("High scores"));
	/* Each speed and kind of walls has a table of its own. */
	TEXT_SET(view->panel.lines[0],
		 scores->chosen.level.rules.wrap ? _("%s speed, wrapping walls. %s")
						 : _("%s speed, solid walls. %s"),
		 pace_name(scores->chosen.pace),
		 score_at(scores, FIRST_ROW) ? _("Choose one to watch it")
					     : _("None yet: be the first!"));
	menu_selector(menu, _("Level"), level_title(&scores->chosen.level).text, change_level);
	scores_add_rows(scores->screen.session, &scores->table, NULL, menu, entry);
	scores_add_rows(scores->screen.session, &scores->former, _("old rules"), menu, entry);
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

void scores_open(struct session *session, const struct chosen_level *chosen)
{
	struct scores *scores = screen_open(session, &scores_screen, sizeof(*scores));
	scores->chosen = *chosen;
	load_tables(scores);
	for (int i = 0; i < scores->table.count; i++)
		if (strcmp(scores->table.scores[i].id, session->visit.latest_score) == 0)
			scores->screen.focus = FIRST_ROW + i;
}
