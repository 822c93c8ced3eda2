/* The list of levels, in which one row stands for all the gardens. Only the page on screen is read,
 * however many files there are. */
#include "../progress.h"
#include "screens.h"

#include <string.h>

enum { ROWS = 7, FIRST_ROW = 1 /* under the page selector */ };

struct row {
	char name[LEVEL_NAME_SIZE];
	bool is_campaign, is_broken, is_home;
};

struct levels {
	struct screen screen;
	int first, count, total;
	int campaign; /* its row in the whole list */
	struct row rows[ROWS];
	struct match *preview;
	struct error problem; /* of the focused level */
};

static struct level_id row_id(const struct levels *levels, int row)
{
	const struct session *session = levels->screen.session;
	int index = levels->first + row;
	if (index >= levels->campaign)
		index += index > levels->campaign ? CAMPAIGN_LEVELS - 1
						  : progress_next_garden(session->visit) - 1;
	return level_id_parse(HOST(session, level_name, index));
}

static void preview_focused(void *self)
{
	struct levels *levels = self;
	struct chosen_level chosen;
	int row = clamp_int(levels->screen.focus - FIRST_ROW, 0, levels->count - 1);
	levels->problem.text[0] = '\0';
	match_destroy(levels->preview);
	levels->preview = NULL;
	if (chosen_level_load(levels->screen.session->chooser, &chosen, row_id(levels, row),
			      &levels->problem))
		level_preview(levels->screen.session->chooser, &chosen.level, 1, &levels->preview);
}

static void load_page(struct levels *levels, int first)
{
	struct session *session = levels->screen.session;
	struct chosen_level chosen;
	levels->first = first;
	levels->count = min_int(ROWS, levels->total - first);
	for (int i = 0; i < levels->count; i++) {
		struct level_id id = row_id(levels, i);
		struct row *row = &levels->rows[i];
		row->is_campaign = id.kind == LEVEL_GARDEN;
		row->is_broken =
			!chosen_level_load(session->chooser, &chosen, id, &levels->problem);
		row->is_home = row->is_campaign ? session->visit->home.kind == LEVEL_GARDEN
						: strcmp(id.text, session->visit->home.text) == 0;
		text_copy(row->name, sizeof(row->name),
			  row->is_campaign ? _("Campaign")
			  : row->is_broken ? id.text
					   : level_title(&chosen.level).text);
	}
	levels->screen.focus = min_int(levels->screen.focus, levels->count);
	preview_focused(levels);
}

static int page_count(const struct levels *levels)
{
	return (levels->total + ROWS - 1) / ROWS;
}

static void turn_page(void *self, int step)
{
	struct levels *levels = self;
	load_page(levels, wrap_int(levels->first / ROWS + step, page_count(levels)) * ROWS);
}

static void choose_level(void *self)
{
	struct levels *levels = self;
	struct session *session = levels->screen.session;
	struct chosen_level chosen;
	int row = levels->screen.focus - FIRST_ROW;
	if (levels->rows[row].is_campaign) {
		campaign_open(session);
		return;
	}
	if (!chosen_level_take(session->chooser, &chosen, row_id(levels, row)))
		return;
	visit_set_home(session->visit, &chosen.id);
	play_open_home(session, false); /* the options close, and save the choice */
}

static const char *row_remark(const struct levels *levels, int row)
{
	const struct session *session = levels->screen.session;
	if (levels->rows[row].is_broken)
		return _("Cannot be read");
	bool is_tapped =
		session->device_kind == DEVICE_TOUCH && levels->screen.focus == FIRST_ROW + row;
	return is_tapped ? _("Play") : "";
}

static void describe(const void *self, struct view *view, struct menu *menu)
{
	const struct levels *levels = self;
	char number[32];
	TEXT_SET(number, "%d / %d", levels->first / ROWS + 1, page_count(levels));
	match_view_page(levels->preview, view);
	TEXT_SET(view->panel.heading, _("Levels"));
	if (levels->problem.text[0])
		TEXT_SET(view->notice, "%s · %s", _("This level cannot be played"),
			 levels->problem.text);
	view->panel.places = FIRST_ROW + ROWS + 1;
	menu_selector(menu, _("Page"), number, turn_page);
	for (int row = 0; row < levels->count; row++)
		menu_add(menu, STYLE_ROW, levels->rows[row].name, row_remark(levels, row),
			 (struct menu_entry){choose_level, .adjust = turn_page})
			->marked = levels->rows[row].is_home;
	menu_button(menu, _("Back"), screen_close);
	hint_menu(self, view);
}

/* A finger cannot hover, so its first tap on a level only shows it. */
static bool act(void *self, const struct action *action, struct view_target target)
{
	struct levels *levels = self;
	int row = target.item - FIRST_ROW;
	if (action->kind != ACTION_TAP || target.item == levels->screen.focus || row < 0 ||
	    row >= levels->count)
		return false;
	session_sound(levels->screen.session, SOUND_MOVE);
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
	.focus_moved = preview_focused,
	.close = finish,
};

void levels_open(struct session *session)
{
	struct levels *levels = screen_open(session, &levels_screen, sizeof(*levels));
	int total = HOST(session, scan_levels);
	struct level_id garden = level_id_builtin(LEVEL_GARDEN, 1);
	levels->campaign = level_list_index(session->chooser, &garden, total);
	levels->total = total - (CAMPAIGN_LEVELS - 1);
	/* Until another level is chosen it opens at the top, where people's own levels are. */
	const struct level_id *home = &session->visit->home;
	int index = level_list_index(session->chooser, home, total);
	index -= clamp_int(index - levels->campaign, 0, CAMPAIGN_LEVELS - 1);
	if (home->kind == LEVEL_CLASSIC && home->number == 1 && index >= ROWS)
		index = 0;
	levels->screen.focus = FIRST_ROW + index % ROWS;
	load_page(levels, index - index % ROWS);
}
