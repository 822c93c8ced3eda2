/* Choosing one of some 500 time zones in a few steps: a region, parts of its list, a place. */
#include "screens.h"

#include <string.h>

/* No list scrolls, since a finger chooses whatever it touches. */
enum { ROWS_MAX = VIEW_ITEMS_MAX - 1, REGIONS_MAX = 2 * ROWS_MAX };

struct zones {
	struct screen screen;
	const struct clock_setup *setup;
	bool shows_regions;
	int count;
	int starts[REGIONS_MAX + 1]; /* of each row's zones, then the end of the last row's */
};

static int region_length(const char *zone)
{
	return (int)strcspn(zone, "/");
}

static void name_region(char name[VIEW_TEXT_SIZE], const char *zone)
{
	static const char *const known[] = {
		NC_("region", "Africa"),    NC_("region", "America"), NC_("region", "Antarctica"),
		NC_("region", "Arctic"),    NC_("region", "Asia"),    NC_("region", "Atlantic"),
		NC_("region", "Australia"), NC_("region", "Europe"),  NC_("region", "Indian"),
		NC_("region", "Pacific"),
	};
	text_format(name, VIEW_TEXT_SIZE, "%.*s", region_length(zone), zone);
	for (int i = 0; i < COUNT_OF(known); i++)
		if (!strcmp(name, known[i]))
			text_copy(name, VIEW_TEXT_SIZE, C_("region", known[i]));
}

/* Without its region, and with spaces. */
static void name_place(char *name, const char *zone)
{
	const char *slash = strchr(zone, '/');
	text_copy(name, ZONE_NAME_SIZE, slash ? slash + 1 : zone);
	for (char *gap; (gap = strchr(name, '_'));)
		*gap = ' ';
}

static bool holds_present_zone(const struct zones *zones, int row)
{
	const struct clock_setup *setup = zones->setup;
	return strcmp(setup->zones[zones->starts[row]], setup->zone) <= 0 &&
	       strcmp(setup->zone, setup->zones[zones->starts[row + 1] - 1]) <= 0;
}

static void end_rows(struct zones *zones, int end)
{
	zones->starts[zones->count] = end;
	for (int row = 0; row < zones->count; row++)
		if (holds_present_zone(zones, row))
			zones->screen.focus = row;
}

static struct zones *open_list(struct session *session, const struct clock_setup *setup);

static void choose(void *self)
{
	const struct zones *zones = self;
	struct session *session = zones->screen.session;
	int first = zones->starts[zones->screen.focus],
	    end = zones->starts[zones->screen.focus + 1];
	if (end - first == 1) {
		const struct screen_type *type = zones->screen.type;
		HOST(session, set_zone, zones->setup->zones[first]);
		while (session->top->type == type)
			screen_close(session->top);
		return;
	}
	struct zones *next = open_list(session, zones->setup);
	int count = end - first;
	int size = count <= ROWS_MAX ? 1 : max_int(ROWS_MAX, (count + ROWS_MAX - 1) / ROWS_MAX);
	for (int start = first; start < end; start += size)
		next->starts[next->count++] = start;
	end_rows(next, end);
}

static void describe(const void *self, struct view *view, struct menu *menu)
{
	const struct zones *zones = self;
	view->form = FORM_PAGE;
	TEXT_SET(view->panel.heading, "%s", _("Time zone"));
	for (int i = 0; i < zones->count; i++) {
		const char *first = zones->setup->zones[zones->starts[i]];
		const char *last = zones->setup->zones[zones->starts[i + 1] - 1];
		char label[VIEW_TEXT_SIZE], last_name[ZONE_NAME_SIZE];
		name_place(label, first);
		name_place(last_name, last);
		if (zones->shows_regions)
			name_region(label, first);
		else if (last != first)
			TEXT_APPEND(label, " – ", last_name);
		menu_add(menu, STYLE_ROW, label, "", (struct menu_entry){.choose = choose})
			->marked = holds_present_zone(zones, i);
	}
	menu_button(menu, _("Back"), screen_close);
	hint_menu(self, view);
}

static struct zones *open_list(struct session *session, const struct clock_setup *setup)
{
	static const struct screen_type type = {
		.name = "zones",
		.describe = describe,
		.back = screen_close,
	};
	struct zones *zones = screen_open(session, &type, sizeof(*zones));
	zones->setup = setup;
	return zones;
}

void zones_open(struct session *session, const struct clock_setup *setup)
{
	struct zones *zones = open_list(session, setup);
	zones->shows_regions = true;
	for (int i = 0; i < setup->zone_count && zones->count < REGIONS_MAX; i++)
		if (i == 0 || strncmp(setup->zones[i], setup->zones[i - 1],
				      (size_t)region_length(setup->zones[i]) + 1) != 0)
			zones->starts[zones->count++] = i;
	end_rows(zones, setup->zone_count);
}
