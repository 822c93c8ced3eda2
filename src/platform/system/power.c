#include "platform/power.h"

#include "base/util.h"
#include "bus.h"

#include <stdlib.h>
#include <string.h>

struct power {
	struct bus bus;
	enum system_request request;
	bool is_asking;
	sd_bus_error denial;
};

static struct bus_method logind(const char *name)
{
	return (struct bus_method){"org.freedesktop.login1", "/org/freedesktop/login1",
				   "org.freedesktop.login1.Manager", .name = name};
}

struct power *power_create(const struct system_link *link)
{
	struct power *power = allocate(1, sizeof(*power));
	power->bus.link = *link;
	return power;
}

void power_destroy(struct power *power)
{
	bus_close(&power->bus);
	sd_bus_error_free(&power->denial);
	free(power);
}

static void name_inhibitor(void *context, sd_bus_message *reply, const sd_bus_error *error)
{
	struct power *power = context;
	const char *what, *who, *why, *mode;
	if (!error)
		sd_bus_message_enter_container(reply, 'a', "(ssssuu)");
	while (!error &&
	       sd_bus_message_read(reply, "(ssssuu)", &what, &who, &why, &mode, NULL, NULL) > 0) {
		if (!strstr(what, "shutdown") || strcmp(mode, "delay") == 0)
			continue;
		sd_bus_error_free(&power->denial);
		sd_bus_error_setf(&power->denial, SD_BUS_ERROR_FAILED, "%s (%s)", why, who);
	}
	power->is_asking = false;
	bus_fail(&power->bus, power->request, &power->denial);
	sd_bus_error_free(&power->denial);
}

static void take_answer(void *context, sd_bus_message *reply, const sd_bus_error *error)
{
	(void)reply;
	struct power *power = context;
	/* Before 258, logind gives the same denial when another program holds it off. */
	power->is_asking =
		bus_error_is_denial(error) ||
		sd_bus_error_has_name(error, "org.freedesktop.login1.BlockedByInhibitorLock");
	if (power->is_asking) {
		sd_bus_error_copy(&power->denial, error);
		bus_call(&power->bus, logind("ListInhibitors"), name_inhibitor, power, "");
	} else if (error) {
		bus_fail(&power->bus, power->request, error);
	}
}

void power_request(struct power *power, enum power_action action)
{
	if (power->is_asking)
		return;
	power->is_asking = true;
	power->request = action == POWER_RESTART ? REQUEST_RESTART : REQUEST_SHUT_DOWN;
	/* Not interactive: nobody could type a password. */
	bus_call(&power->bus, logind(action == POWER_RESTART ? "Reboot" : "PowerOff"), take_answer,
		 power, "b", false);
}
