#include "clock_state.h"

#include "base/date.h"
#include "base/text.h"
#include "base/util.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#define TIMEDATED "org.freedesktop.timedate1"
#define RETRY_AFTER (250 * MILLISECOND)

enum { REFUSALS_MAX = 40 };

static struct bus_method timedated(const char *name)
{
	return (struct bus_method){TIMEDATED, "/org/freedesktop/timedate1", TIMEDATED,
				   .name = name};
}

static void get_properties(struct wall_clock *clock, bus_answer *answer)
{
	struct bus_method method = timedated("GetAll");
	method.interface = "org.freedesktop.DBus.Properties";
	bus_call(&clock->bus, method, answer, clock, "s", TIMEDATED);
}

static bool succeeded(const struct wall_clock *clock, const sd_bus_error *error)
{
	if (error)
		bus_fail(&clock->bus, REQUEST_SET_CLOCK, error);
	return !error;
}

static int take_property(void *context, const char *name, sd_bus_message *message)
{
	struct wall_clock *clock = context;
	struct clock_setup *setup = &clock->setup;
	if (strcmp(name, "Timezone") == 0)
		return bus_read_text(message, setup->zone, sizeof(setup->zone));
	if (strcmp(name, "CanNTP") == 0)
		return bus_read_switch(message, &setup->can_use_network);
	if (strcmp(name, "NTP") == 0)
		return bus_read_switch(message, &setup->uses_network);
	bool synchronized = false;
	int result =
		strcmp(name, "NTPSynchronized") == 0 ? bus_read_switch(message, &synchronized) : 0;
	if (synchronized)
		wall_clock_mark_set(clock);
	return result;
}

static void take_properties(void *context, sd_bus_message *reply, const sd_bus_error *error)
{
	struct wall_clock *clock = context;
	if (error)
		return;
	bus_read_properties(reply, take_property, clock);
	clock->bus.link.changed(clock->bus.link.context);
}

void timedated_ask_about_network(void *clock)
{
	get_properties(clock, take_properties);
}

/* An alias such as US/Eastern or Etc/GMT+5 would only make the list longer. */
static bool is_a_place(const char *zone)
{
	static const char *const regions[] = {"Africa/", "America/",  "Antarctica/", "Arctic/",
					      "Asia/",	 "Atlantic/", "Australia/",  "Europe/",
					      "Indian/", "Pacific/",  "UTC"};
	for (int i = 0; i < COUNT_OF(regions); i++)
		if (strncmp(zone, regions[i], strlen(regions[i])) == 0)
			return strlen(zone) < ZONE_NAME_SIZE;
	return false;
}

static int compare_zones(const void *a, const void *b)
{
	return strcmp(a, b);
}

static void take_zones(void *context, sd_bus_message *reply, const sd_bus_error *error)
{
	struct wall_clock *clock = context;
	struct clock_setup *setup = &clock->setup;
	if (!succeeded(clock, error) || setup->zones)
		return;
	setup->zones = allocate(ZONES_MAX, sizeof(setup->zones[0]));
	sd_bus_message_enter_container(reply, 'a', "s");
	for (const char *zone;
	     setup->zone_count < ZONES_MAX && sd_bus_message_read(reply, "s", &zone) > 0;)
		if (is_a_place(zone))
			text_copy(setup->zones[setup->zone_count++], ZONE_NAME_SIZE, zone);
	qsort(setup->zones, (size_t)setup->zone_count, ZONE_NAME_SIZE, compare_zones);
	clock->bus.link.changed(clock->bus.link.context);
}

void wall_clock_look(struct wall_clock *clock)
{
	if (!clock->setup.zones)
		bus_call(&clock->bus, timedated("ListTimezones"), take_zones, clock, "");
	get_properties(clock, take_properties);
}

const struct clock_setup *wall_clock_setup(const struct wall_clock *clock)
{
	return &clock->setup;
}

static void look_again(void *context, sd_bus_message *reply, const sd_bus_error *error)
{
	(void)reply;
	succeeded(context, error);
	get_properties(context, take_properties);
}

void wall_clock_set_zone(struct wall_clock *clock, const char *zone)
{
	bus_call(&clock->bus, timedated("SetTimezone"), look_again, clock, "sb", zone, false);
}

/* Older timedateds answer before the daemon has started or stopped, so only a failure is news. */
static void check_network_switch(void *context, sd_bus_message *reply, const sd_bus_error *error)
{
	struct wall_clock *clock = context;
	if (!error)
		return;
	loop_set_alarm(clock->bus.link.loop, &clock->retry, NEVER);
	look_again(clock, reply, error);
}

void wall_clock_use_network(struct wall_clock *clock, bool on)
{
	clock->setup.uses_network = on;
	bus_call(&clock->bus, timedated("SetNTP"), check_network_switch, clock, "bb", on, false);
}

/* timedated refuses while an NTP daemon runs, even with no network, and until it has stopped. It
 * stays off, since timesyncd would start by undoing a step back. */
static void check_time(void *context, sd_bus_message *reply, const sd_bus_error *error)
{
	(void)reply;
	struct wall_clock *clock = context;
	if (sd_bus_error_has_name(error, TIMEDATED ".AutomaticTimeSyncEnabled") &&
	    clock->refusals < REFUSALS_MAX) {
		loop_set_alarm(clock->bus.link.loop, &clock->retry, loop_now() + RETRY_AFTER);
		if (clock->refusals++ == 0)
			wall_clock_use_network(clock, false);
	} else if (succeeded(clock, error)) {
		wall_clock_mark_set(clock);
	}
}

static void send_time(void *context)
{
	struct wall_clock *clock = context;
	int64_t microseconds = (loop_now() + clock->wanted_offset) / 1000;
	bus_call(&clock->bus, timedated("SetTime"), check_time, clock, "xbb", microseconds, false,
		 false);
}

void wall_clock_set_time(struct wall_clock *clock, int date, int second)
{
	struct tm parts = date_to_tm(date);
	parts.tm_hour = second / 3600;
	parts.tm_min = second / 60 % 60;
	parts.tm_sec = second % 60;
	clock->wanted_offset = mktime(&parts) * SECOND - loop_now();
	clock->refusals = 0;
	loop_set_alarm(clock->bus.link.loop, &clock->retry, NEVER);
	clock->retry = (struct alarm){.ring = send_time, .context = clock};
	send_time(clock);
}
