/* Setting the opening hours, for some days at a time. */
#include "../code_lock.h"
#include "owner.h"

#include <string.h>

enum { STEP_MINUTES = 30, STEPS = DAY_MINUTES / STEP_MINUTES };

static const struct day_hours usual_day = {1, {{9 * 60, 17 * 60}}};

static const struct days {
	const char *name;
	int first, count;
} day_choices[] = {
	{N_("Every day"), 0, 7}, {N_("Weekdays"), 0, 5}, {N_("Weekend"), 5, 2},
	{N_("Monday"), 0, 1},	 {N_("Tuesday"), 1, 1},	 {N_("Wednesday"), 2, 1},
	{N_("Thursday"), 3, 1},	 {N_("Friday"), 4, 1},	 {N_("Saturday"), 5, 1},
	{N_("Sunday"), 6, 1},
};

struct editor {
	struct screen screen;
	int choice;
	struct hours hours;
};

static bool days_agree(const struct hours *hours, const struct days *days)
{
	const struct day_hours *first = &hours->days[days->first];
	for (const struct day_hours *day = first; day < first + days->count; day++)
		if (day->count != first->count ||
		    memcmp(day->spans, first->spans, (size_t)day->count * sizeof(struct span)) != 0)
			return false;
	return true;
}

void hours_sum_up(const struct hours *hours, char text[VIEW_TEXT_SIZE])
{
	struct span span = hours->days[0].spans[0];
	if (!hours->is_limited)
		text_copy(text, VIEW_TEXT_SIZE, _("Always open"));
	else if (hours->days[0].count == 1 && days_agree(hours, &day_choices[0]))
		text_format(text, VIEW_TEXT_SIZE, "%02d:%02d–%02d:%02d", span.opens / 60,
			    span.opens % 60, span.closes / 60, span.closes % 60);
	else
		text_copy(text, VIEW_TEXT_SIZE, _("Limited"));
}

static const struct day_hours *shown_day(const struct editor *editor)
{
	return &editor->hours.days[day_choices[editor->choice].first];
}

static void set_days(struct editor *editor, struct day_hours day)
{
	const struct days *days = &day_choices[editor->choice];
	for (int i = 0; i < days->count; i++)
		editor->hours.days[days->first + i] = day;
}

static void adjust_days(void *self, int step)
{
	struct editor *editor = self;
	editor->choice = wrap_int(editor->choice + step, COUNT_OF(day_choices));
}

static void toggle_open(void *self, int step)
{
	(void)step;
	set_days(self, shown_day(self)->count ? (struct day_hours){0} : usual_day);
}

static void step_time(int *minutes, int step)
{
	*minutes = wrap_int(*minutes / STEP_MINUTES + step, STEPS) * STEP_MINUTES;
}

/* These two keep any breaks that a config file gave. */
static void adjust_opens(void *self, int step)
{
	struct day_hours day = *shown_day(self);
	step_time(&day.spans[0].opens, step);
	set_days(self, day.count ? day : usual_day);
}

static void adjust_closes(void *self, int step)
{
	struct day_hours day = *shown_day(self);
	step_time(&day.spans[max_int(day.count - 1, 0)].closes, step);
	set_days(self, day.count ? day : usual_day);
}

static void save(void *self)
{
	struct editor *editor = self;
	char text[HOURS_TEXT_SIZE];
	hours_print(&editor->hours, text);
	if (!text[0]) {
		notice_post(editor->screen.session->notice, _("Open on one day at least"));
		return;
	}
	HOST(editor->screen.session, owner.set_setting, "hours", text);
	screen_close(editor);
}

static void open_always(void *self)
{
	((struct editor *)self)->hours.is_limited = false;
	save(self);
}

/* The rows stay on a closed day too, or the others would move from under a finger. */
static void add_days(const struct editor *editor, struct menu *menu)
{
	const struct days *days = &day_choices[editor->choice];
	const struct day_hours *day = shown_day(editor);
	bool agree = days_agree(&editor->hours, days);
	char from[16] = "–", until[16] = "–";
	if (agree && day->count) {
		int opens = day->spans[0].opens, closes = day->spans[day->count - 1].closes;
		TEXT_SET(from, "%02d:%02d", opens / 60, opens % 60);
		TEXT_SET(until, "%02d:%02d", closes / 60, closes % 60);
	}
	menu_selector(menu, _("Days"), _(days->name), adjust_days);
	menu_selector(menu, C_("hours", "Open"),
		      !agree	       ? _("Varies")
		      : day->count > 1 ? _("With breaks")
		      : day->count     ? _("Yes")
				       : _("No"),
		      toggle_open);
	menu_selector(menu, _("From"), from, adjust_opens);
	menu_selector(menu, _("Until"), until, adjust_closes);
}

static const char *effect_of_hours(const struct session *session)
{
	if (!HOST(session, local_time, &(struct local_time){0}))
		return _("The box stays on until its date and time are set");
	return code_lock_has_code(session->lock)
		       ? _("Outside them the screen is dark, and only your code opens it")
		       : _("Outside them the screen is dark, and any button opens this menu");
}

static void describe(const void *self, struct view *view, struct menu *menu)
{
	const struct editor *editor = self;
	view->form = FORM_PAGE;
	TEXT_SET(view->panel.heading, "%s", _("Opening hours"));
	TEXT_SET(view->panel.lines[0], "%s", effect_of_hours(editor->screen.session));
	add_days(editor, menu);
	menu_button(menu, _("Save"), save);
	menu_button(menu, _("Always open"), open_always);
	menu_button(menu, _("Cancel"), screen_close);
	hint_menu(self, view);
}

static const struct screen_type hours_screen = {
	.name = "hours",
	.describe = describe,
	.back = screen_close,
};

void hours_open(struct session *session)
{
	struct editor *editor = screen_open(session, &hours_screen, sizeof(*editor));
	editor->hours = HOST(session, owner.house_rules)->hours;
	if (!editor->hours.is_limited)
		set_days(editor, usual_day);
	editor->hours.is_limited = true;
	while (!days_agree(&editor->hours, &day_choices[editor->choice]))
		editor->choice++;
}
