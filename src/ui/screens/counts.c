/* For the owner: games, minutes and coins by day, the latest first. */
#include "screens.h"

enum { ROWS = 4 }; /* more would go into two columns on a small screen, and be cut short */

static const struct day_list *days_of(const void *self)
{
	return HOST(screen_session(self), fetched_counts);
}

static void take_days(void *self)
{
	if (days_of(self))
		list_set_size(self, days_of(self)->count, ROWS);
}

static void format_counts(char text[VIEW_TEXT_SIZE], const struct day_counts *counts)
{
	text_format(text, VIEW_TEXT_SIZE, "%d · %d · %d", counts->games,
		    counts->seconds / 60 + (counts->seconds % 60 >= 30), counts->coins);
}

static void describe_days(const struct list *list, const struct day_list *days,
			  struct view_panel *panel, struct menu *menu)
{
	char date[VIEW_WORD_SIZE], figures[VIEW_TEXT_SIZE];
	struct day_counts total = {0};
	for (int i = 0; i < days->count; i++)
		day_counts_add(&total, &days->days[i]);
	format_counts(figures, &total);
	TEXT_SET(panel->lines[0], _("Games · minutes · coins"));
	TEXT_SET(panel->lines[1], _("In all: %s"), figures);
	for (int row = list->first, end = list_describe(list, menu); row < end; row++) {
		const struct day_counts *day = &days->days[days->count - 1 - row];
		TEXT_SET(date, DATE_FORMAT, DATE_PARTS(day->date));
		format_counts(figures, day);
		menu_add(menu, STYLE_ROW, day->date ? date : _("Unknown day"), figures,
			 (struct menu_entry){.adjust = list_turn_page});
	}
}

static void describe(const void *self, struct view *view, struct menu *menu)
{
	const struct list *list = self;
	const struct day_list *days = days_of(self);
	view->form = FORM_PAGE;
	TEXT_SET(view->panel.heading, _("Counts"));
	if (days && list->total)
		describe_days(list, days, &view->panel, menu);
	else
		TEXT_SET(view->panel.lines[0], "%s",
			 days && !days->count ? _("Nobody has played yet") : _("Reading…"));
	menu_button(menu, _("Back"), screen_close);
	hint_menu(self, view);
}

static const struct screen_type counts_screen = {
	.name = "counts",
	.describe = describe,
	.act = list_act,
	.back = screen_close,
	.scores_changed = take_days,
};

void counts_open(struct session *session)
{
	struct list *list = screen_open(session, &counts_screen, sizeof(*list));
	HOST(session, fetch_counts);
	take_days(list);
}
