#include "host_system.h"

#include "base/language.h"
#include "base/text.h"
#include "base/util.h"
#include "platform/bluetooth.h"
#include "platform/capture.h"
#include "platform/power.h"

#include <stdlib.h>
#include <time.h>

struct host_system {
	struct power *power;
	struct wall_clock *clock;
	struct bluetooth *bluetooth;
	struct capture *report;
};

static struct host_system *system_of(void *context)
{
	return ((struct host *)context)->system;
}

static void changed(void *context)
{
	const struct host_devices *devices = &((struct host *)context)->devices;
	if (devices->changed)
		devices->changed(devices->context);
}

static void failed(void *context, enum system_request request, const char *cause)
{
	static const char *const sentences[] = {
		[REQUEST_SHUT_DOWN] = N_("Cannot shut down: %s"),
		[REQUEST_RESTART] = N_("Cannot restart: %s"),
		[REQUEST_SET_CLOCK] = N_("Cannot set the clock: %s"),
		[REQUEST_SEARCH] = N_("Cannot search for controllers: %s"),
		[REQUEST_PAIR] = N_("Pairing failed: %s"),
		[REQUEST_UNPAIR] = N_("Cannot forget the controller: %s"),
	};
	const struct host *host = context;
	char text[VIEW_NOTICE_SIZE];
	TEXT_SET(text, _(sentences[request]), cause);
	if (host->ui)
		ui_notify(host->ui, text);
	changed(context);
}

static void power(void *context, enum power_action action)
{
	power_request(system_of(context)->power, action);
}

bool host_local_time(void *context, struct local_time *now)
{
	const struct host *host = context;
	if (host->devices.local_time)
		return host->devices.local_time(host->devices.context, now);
	if (host->system)
		return wall_clock_read(host->system->clock, now);
	*now = local_time_at(time(NULL));
	return false;
}

static const struct clock_setup *look_at_clock(void *context)
{
	wall_clock_look(system_of(context)->clock);
	return wall_clock_setup(system_of(context)->clock);
}

static void set_time(void *context, int date, int second)
{
	wall_clock_set_time(system_of(context)->clock, date, second);
}

static void set_zone(void *context, const char *zone)
{
	wall_clock_set_zone(system_of(context)->clock, zone);
}

static void use_network_time(void *context, bool on)
{
	wall_clock_use_network(system_of(context)->clock, on);
}

static bool has_controller(void *context)
{
	const struct host_devices *devices = &((struct host *)context)->devices;
	return !devices->has_controller || devices->has_controller(devices->context);
}

/* A screenshot touches no radio, and shows a search that has only just begun. */
static const struct pad_list *pads(void *context)
{
	static const struct pad_list none_yet = {.state = BLUETOOTH_READY};
	return system_of(context) ? bluetooth_pads(system_of(context)->bluetooth) : &none_yet;
}

static void search_for_pads(void *context, bool on)
{
	if (system_of(context))
		bluetooth_search(system_of(context)->bluetooth, on);
}

static void pair(void *context, const char *id)
{
	bluetooth_pair(system_of(context)->bluetooth, id);
}

static void unpair(void *context, const char *id)
{
	bluetooth_unpair(system_of(context)->bluetooth, id);
}

static void start_report(void *context)
{
	const struct host *host = context;
	host->devices.start_doctor(host->system->report);
}

static const char *report_text(void *context)
{
	return capture_text(system_of(context)->report);
}

void host_system_init(struct host *host, struct ui_host *calls)
{
	calls->power = power;
	calls->local_time = host_local_time;
	calls->look_at_clock = look_at_clock;
	calls->set_time = set_time;
	calls->set_zone = set_zone;
	calls->use_network_time = use_network_time;
	calls->has_controller = has_controller;
	calls->pads = pads;
	calls->search_for_pads = search_for_pads;
	calls->pair = pair;
	calls->unpair = unpair;
	calls->start_report = start_report;
	calls->report_text = report_text;
	const struct host_devices *devices = &host->devices;
	const struct system_link link = {devices->loop, devices->bus_address, host, changed,
					 failed};
	if (!devices->loop)
		return;
	host->system = allocate(1, sizeof(*host->system));
	*host->system = (struct host_system){
		power_create(&link),
		wall_clock_create(&link, &devices->clock_files),
		bluetooth_create(&link),
		capture_create(devices->loop, changed, host),
	};
}

void host_system_finish(struct host *host)
{
	struct host_system *system = host->system;
	if (!system)
		return;
	power_destroy(system->power);
	wall_clock_destroy(system->clock);
	bluetooth_destroy(system->bluetooth);
	capture_destroy(system->report);
	free(system);
}
