/* Setting the date and the time. */
#include "base/date.h"
#include "screens.h"

enum field { YEAR, MONTH, DAY, HOUR, MINUTE, FIELD_COUNT };

struct clock {
	struct screen screen;
	const struct clock_setup *setup;
	int fields[FIELD_COUNT];
	bool is_edited; /* until then the fields follow the clock */
};

static int days_in_month(int year, int month)
{
	static const int days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
	_Static_assert(CLOCK_FIRST_YEAR > 2000 && CLOCK_LAST_YEAR < 2100, "no century among them");
	return days[month - 1] + (month == 2 && year % 4 == 0);
}

/* Item 0 is the zone. */
static void adjust_field(void *self, int step)
{
	struct clock *clock = self;
	int *fields = clock->fields, field = clock->screen.focus - 1;
	const int first[] = {CLOCK_FIRST_YEAR, 1, 1, 0, 0};
	const int last[] = {CLOCK_LAST_YEAR, 12, days_in_month(fields[YEAR], fields[MONTH]), 23,
			    59};
	assert(field >= 0 && field < FIELD_COUNT);
	fields[field] = first[field] + wrap_int(fields[field] + step - first[field],
						last[field] - first[field] + 1);
	fields[DAY] = min_int(fields[DAY], days_in_month(fields[YEAR], fields[MONTH]));
	clock->is_edited = true;
}

static void set_time(void *self)
{
	struct clock *clock = self;
	const int *fields = clock->fields;
	HOST(clock->screen.session, set_time,
	     date_from_parts(fields[YEAR], fields[MONTH], fields[DAY]),
	     fields[HOUR] * 3600 + fields[MINUTE] * 60);
	clock->is_edited = true;
}

static void choose_zone(void *self)
{
	const struct clock *clock = self;
	if (clock->setup->zone_count)
		zones_open(clock->screen.session, clock->setup);
	else
		notice_post(clock->screen.session->notice,
			    _("The system has named no time zones."));
}

static void switch_network(void *self)
{
	const struct clock *clock = self;
	HOST(clock->screen.session, use_network_time, !clock->setup->uses_network);
}

static void describe(const void *self, struct view *view, struct menu *menu)
{
	static const char *const labels[] = {N_("Year"), N_("Month"), N_("Day"), N_("Hour"),
					     N_("Minute")};
	const struct clock *clock = self;
	const struct clock_setup *setup = clock->setup;
	struct local_time now;
	bool is_trusted = HOST(clock->screen.session, local_time, &now);
	char time[32];
	TEXT_SET(time, DATE_FORMAT " %02d:%02d", DATE_PARTS(now.date), now.second / 3600,
		 now.second / 60 % 60);
	view->form = FORM_PAGE;
	TEXT_SET(view->panel.heading, "%s", _("Date and time"));
	TEXT_SET(view->panel.lines[0],
		 is_trusted ? _("It is %s.") : _("Please set it. It says %s."), time);
	menu_add(menu, STYLE_ROW, _("Zone"), setup->zone,
		 (struct menu_entry){.choose = choose_zone});
	for (int i = 0; i < FIELD_COUNT; i++) {
		char value[16];
		TEXT_SET(value, "%02d", clock->fields[i]);
		menu_selector(menu, _(labels[i]), value, adjust_field);
	}
	menu_button(menu, _("Set the clock"), set_time);
	if (setup->can_use_network)
		menu_add(menu, STYLE_ROW, _("Network time"),
			 setup->uses_network ? _("On") : _("Off"),
			 (struct menu_entry){.choose = switch_network});
	menu_button(menu, _("Back"), screen_close);
	hint_menu(self, view);
}

static nanos advance(void *self)
{
	struct clock *clock = self;
	struct local_time now;
	HOST(clock->screen.session, local_time, &now);
	if (!clock->is_edited) {
		int *fields = clock->fields;
		fields[YEAR] = clamp_int(date_year(now.date), CLOCK_FIRST_YEAR, CLOCK_LAST_YEAR);
		fields[MONTH] = date_month(now.date);
		fields[DAY] =
			min_int(date_day(now.date), days_in_month(fields[YEAR], fields[MONTH]));
		fields[HOUR] = now.second / 3600;
		fields[MINUTE] = now.second / 60 % 60;
	}
	return clock->screen.session->now + (60 - now.second % 60) * SECOND;
}

static const struct screen_type clock_screen = {
	.name = "clock",
	.describe = describe,
	.advance = advance,
	.back = screen_close,
};

void clock_open(struct session *session)
{
	struct clock *clock = screen_open(session, &clock_screen, sizeof(*clock));
	clock->setup = HOST(session, look_at_clock);
	advance(clock);
}
