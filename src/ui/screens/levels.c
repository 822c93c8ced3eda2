/* The list of levels, in which one row stands for all the gardens. Only the rows on screen are
 * read, however many files there are. */
#include "../progress.h"
#include "screens.h"

#include <string.h>

enum { ROWS = 7 };

struct row {
	char name[LEVEL_NAME_SIZE];
	bool is_read, is_campaign, is_broken, is_home;
	int index;
};

struct levels {
	struct list list;
	int campaign;	       /* its row in the whole list */
	struct row rows[ROWS]; /* each at its index modulo ROWS, so that a scroll reads only one */
	struct match *preview;
	struct error problem; /* of the focused level */
};

static struct level_id row_id(const struct levels *levels, int index)
{
	const struct session *session = screen_session(levels);
	if (index >= levels->campaign)
		index += index > levels->campaign ? CAMPAIGN_LEVELS - 1
						  : progress_next_garden(session->visit) - 1;
	return level_id_parse(HOST(session, level_name, index));
}

static void read_row(struct levels *levels, int index)
{
	const struct session *session = screen_session(levels);
	const struct level_id *home = &session->visit->home;
	struct row *row = &levels->rows[index % ROWS];
	if (row->is_read && row->index == index)
		return;
	struct level_id id = row_id(levels, index);
	struct chosen_level chosen;
	*row = (struct row){
		.is_read = true, .index = index, .is_campaign = id.kind == LEVEL_GARDEN};
	row->is_broken = !chosen_level_load(session->chooser, &chosen, id, &(struct error){0});
	row->is_home = row->is_campaign ? home->kind == LEVEL_GARDEN : !strcmp(id.text, home->text);
	text_copy(row->name, sizeof(row->name),
		  row->is_campaign ? _("Campaign")
		  : row->is_broken ? id.text
				   : level_title(&chosen.level).text);
}

static void read_rows_in_view(void *self)
{
	struct levels *levels = self;
	struct chooser *chooser = screen_session(self)->chooser;
	struct chosen_level chosen;
	for (int index = levels->list.first; index < list_end(self); index++)
		read_row(levels, index);
	levels->problem.text[0] = '\0';
	match_destroy(levels->preview);
	levels->preview = NULL;
	if (chosen_level_load(chooser, &chosen, row_id(levels, list_nearest(self)),
			      &levels->problem))
		level_preview(chooser, &chosen.level, 1, &levels->preview);
}

static void choose_level(void *self)
{
	const struct levels *levels = self;
	struct session *session = screen_session(self);
	struct chosen_level chosen;
	int index = list_focused(self);
	if (levels->rows[index % ROWS].is_campaign) {
		campaign_open(session);
		return;
	}
	if (!chosen_level_take(session->chooser, &chosen, row_id(levels, index)))
		return;
	visit_set_home(session->visit, &chosen.id);
	play_open_home(session, false); /* the options close, and save the choice */
}

static const char *row_remark(const struct levels *levels, const struct row *row)
{
	if (row->is_broken)
		return _("Cannot be read");
	bool is_tapped = screen_session(levels)->device_kind == DEVICE_TOUCH &&
			 list_focused(&levels->list) == row->index;
	return is_tapped ? _("Play") : "";
}

static void describe(const void *self, struct view *view, struct menu *menu)
{
	const struct levels *levels = self;
	match_view_page(levels->preview, view);
	TEXT_SET(view->panel.heading, _("Levels"));
	if (levels->problem.text[0])
		TEXT_SET(view->notice, "%s · %s", _("This level cannot be played"),
			 levels->problem.text);
	for (int index = levels->list.first, end = list_describe(self, menu); index < end;
	     index++) {
		const struct row *row = &levels->rows[index % ROWS];
		assert(row->is_read && row->index == index);
		menu_add(menu, STYLE_ROW, row->name, row_remark(levels, row),
			 (struct menu_entry){choose_level, .adjust = list_turn_page})
			->marked = row->is_home;
	}
	menu_button(menu, _("Back"), screen_close);
	hint_menu(self, view);
}

/* A finger cannot hover, so its first tap on a level only shows it. */
static bool act(void *self, const struct action *action, struct view_target target)
{
	int index = action->kind == ACTION_TAP ? list_row_of(self, target.item) : -1;
	if (index < 0 || index == list_focused(self))
		return list_act(self, action, target);
	session_sound(screen_session(self), SOUND_MOVE);
	menu_focus(self, target.item);
	return true;
}

static void finish(void *self)
{
	match_destroy(((struct levels *)self)->preview);
}

static const struct screen_type levels_screen = {
	.name = "levels",
	.describe = describe,
	.act = act,
	.back = screen_close,
	.focus_moved = read_rows_in_view,
	.close = finish,
};

void levels_open(struct session *session)
{
	struct levels *levels = screen_open(session, &levels_screen, sizeof(*levels));
	int total = HOST(session, scan_levels);
	struct level_id garden = level_id_builtin(LEVEL_GARDEN, 1);
	levels->campaign = level_list_index(session->chooser, &garden, total);
	list_set_size(&levels->list, total - (CAMPAIGN_LEVELS - 1), ROWS);
	/* Until another level is chosen it opens at the top, where people's own levels are. */
	const struct level_id *home = &session->visit->home;
	int index = level_list_index(session->chooser, home, total);
	index -= clamp_int(index - levels->campaign, 0, CAMPAIGN_LEVELS - 1);
	if (home->kind == LEVEL_CLASSIC && home->number == 1 && index >= ROWS)
		index = 0;
	list_focus(&levels->list, index);
	read_rows_in_view(levels);
}
