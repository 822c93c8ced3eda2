/* The recent matches. Choosing one plays it again. */
#include "../versus_view.h"
#include "screens.h"

enum { ROWS = 5 };

struct matches {
	struct list list;
	int wanted; /* the number of the one that is being fetched, or 0 */
};

static const struct match_list *list_of(const void *self)
{
	return HOST(screen_session(self), matches.fetched_list);
}

static void take_list(void *self)
{
	if (list_of(self))
		list_set_size(self, list_of(self)->count, ROWS);
}

static void fetch_focused(void *self)
{
	struct matches *matches = self;
	matches->wanted = list_of(self)->matches[list_focused(self)].number;
	HOST(screen_session(self), matches.fetch, matches->wanted);
}

static nanos watch_when_fetched(void *self)
{
	struct matches *matches = self;
	struct match_record record;
	if (HOST(screen_session(self), matches.take, matches->wanted, &record)) {
		matches->wanted = 0;
		watch_open_match(screen_session(self), &record);
	}
	return NEVER;
}

/* Each side's points, the winner's first. */
static void format_points(char text[VIEW_TEXT_SIZE], const struct match_summary *match)
{
	const struct seats *seats = &match->seats;
	unsigned sides_done = 0;
	text[0] = '\0';
	for (int place = 0; place < seats->count; place++) {
		for (int i = 0; i < seats->count; i++) {
			unsigned side = 1U << rules_team(&match->rules, i);
			if (points_place(seats, &match->rules, i) != place || sides_done & side)
				continue;
			text_format(text, VIEW_TEXT_SIZE, sides_done ? "%s–%d" : "%s%d", text,
				    seat_total(&seats->seats[i]));
			sides_done |= side;
		}
	}
}

static void add_row(const struct match_summary *match, struct menu *menu)
{
	const struct local_time *played = &match->played;
	int winner = points_leader(&match->seats, &match->rules);
	char side[VIEW_WORD_SIZE], result[VIEW_TEXT_SIZE], label[VIEW_TEXT_SIZE],
		when[VIEW_WORD_SIZE] = "";
	TEXT_SET(side, "%s", _("A draw"));
	if (winner != NOBODY)
		versus_view_side(&match->seats, &match->rules, winner, side);
	/* The points of a feast or a garden would say nothing. */
	if (match->rules.teams == TEAMS_TOGETHER || points_are_for_fruit(&match->rules))
		TEXT_SET(result, "%s", level_title_of(match->level).text);
	else
		format_points(result, match);
	TEXT_SET(label, "%s · %s", side, result);
	if (played->date)
		TEXT_SET(when, DATE_FORMAT " %02d:%02d", DATE_PARTS(played->date),
			 played->second / 3600, played->second / 60 % 60);
	menu_add(menu, STYLE_ROW, label, when,
		 (struct menu_entry){fetch_focused, .adjust = list_turn_page});
}

static void describe(const void *self, struct view *view, struct menu *menu)
{
	const struct list *list = self;
	const struct match_list *matches = list_of(self);
	view->form = FORM_PAGE;
	TEXT_SET(view->panel.heading, _("Recent matches"));
	TEXT_SET(view->panel.lines[0], "%s",
		 !matches	  ? _("Reading…")
		 : matches->count ? _("Choose one to watch it")
				  : _("Nobody has played yet"));
	for (int row = list->first, end = matches ? list_describe(list, menu) : 0; row < end; row++)
		add_row(&matches->matches[row], menu);
	menu_button(menu, _("Back"), screen_close);
	hint_menu(self, view);
}

static const struct screen_type matches_screen = {
	.name = "matches",
	.describe = describe,
	.act = list_act,
	.back = screen_close,
	.advance = watch_when_fetched,
	.device_changed = screen_pass_device_down,
	.scores_changed = take_list,
};

void matches_open(struct session *session)
{
	struct matches *matches = screen_open(session, &matches_screen, sizeof(*matches));
	HOST(session, matches.fetch_list);
	take_list(matches);
}
