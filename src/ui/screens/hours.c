/* Setting the opening hours, for some days at a time. */
#include "owner.h"

enum { STEP_MINUTES = 30, STEPS = DAY_MINUTES / STEP_MINUTES, USUAL_LENGTH = 8 * 60 };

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
	set_days(self, shown_day(self)->count
			       ? (struct day_hours){0}
			       : (struct day_hours){1, {{9 * 60, 9 * 60 + USUAL_LENGTH}}});
}

static int stepped(int minutes, int step)
{
	return wrap_int(minutes / STEP_MINUTES + step, STEPS) * STEP_MINUTES;
}

static void adjust_opens(void *self, int step)
{
	struct span span = shown_day(self)->spans[0];
	set_days(self, (struct day_hours){1, {{stepped(span.opens, step), span.closes}}});
}

static void adjust_closes(void *self, int step)
{
	struct span span = shown_day(self)->spans[0];
	set_days(self, (struct day_hours){1, {{span.opens, stepped(span.closes, step)}}});
}

static void save(void *self)
{
	struct editor *editor = self;
	char text[HOURS_TEXT_SIZE];
	hours_print(&editor->hours, text);
	if (!text[0]) {
		session_notify(editor->screen.session, _("Open on one day at least"));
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

static void add_time(struct menu *menu, const char *label, int minutes,
		     void (*adjust)(void *self, int step))
{
	char time[16];
	TEXT_SET(time, "%02d:%02d", minutes / 60, minutes % 60);
	menu_selector(menu, label, time, adjust);
}

static void describe(const void *self, struct view *view, struct menu *menu)
{
	const struct editor *editor = self;
	const struct day_hours *day = shown_day(editor);
	struct local_time time;
	view->form = FORM_PAGE;
	TEXT_SET(view->panel.heading, "%s", _("Opening hours"));
	TEXT_SET(view->panel.lines[0], "%s",
		 HOST(editor->screen.session, local_time, &time)
			 ? _("Outside them the screen is dark, and only your code opens it")
			 : _("The box stays on until its date and time are set"));
	menu_selector(menu, _("Days"), _(day_choices[editor->choice].name), adjust_days);
	menu_selector(menu, C_("hours", "Open"), day->count ? _("Yes") : _("No"), toggle_open);
	if (day->count) {
		add_time(menu, _("From"), day->spans[0].opens, adjust_opens);
		add_time(menu, _("Until"), day->spans[0].closes, adjust_closes);
	}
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
	editor->hours = session->options.house.hours;
	if (!editor->hours.is_limited)
		toggle_open(editor, 1);
	editor->hours.is_limited = true;
}
