/* kmsnake doctor: what the game would find here, and how to mend what it would not. */
#include "report.h"

#include "../commands.h"
#include "base/util.h"
#include "platform/input.h"

#include <unistd.h>

static void examine_service(struct report *report)
{
	const struct service *service = &report->service;
	printf("Kiosk\n");
	if (service->restarting) {
		report_problem(report, "the service's game has ended, and waits to start again");
		report_fix("journalctl -u kmsnake  # shows why");
	} else {
		const char *otherwise = service->starting ? "starting" : "stopped";
		report_line("The service is %s, and %s at boot.",
			    service->running ? "running" : otherwise,
			    service->enabled ? "starts" : "does not start");
	}
	if (service->running && access(LOCKDOWN_MARK, F_OK) != 0) {
		report_problem(report,
			       "the lock is not on, so a visitor's keyboard can power the box off");
		report_fix("sudo reboot  # if that does not help: journalctl -u kmsnake-lockdown");
	}
	if (service->is_us)
		report_line("What follows is as the service sees it: user %s, in its sandbox.",
			    user_name().text);
	else
		report_line("What follows has %s settings, but %s's access to devices and files. "
			    "For the service's: sudo kmsnake doctor",
			    report->has_service_settings ? "the service's" : "your",
			    user_name().text);
	printf("\n");
}

int command_doctor(const struct settings *settings, const struct arguments *arguments)
{
	static const struct {
		const char *heading;
		void (*examine)(struct report *report);
	} sections[] = {
		{"Displays", examine_displays}, {"Input", examine_input},
		{"Sound", examine_sound},	{"Language and look", examine_language},
		{"Files", examine_files},
	};
	static struct settings of_service;
	struct report report = {.settings = settings, .service = service_query()};
	const struct service *service = &report.service;
	bool is_up = service->starting || service->running || service->restarting;
	if ((is_up || service->enabled) && !service->is_us)
		service_run_doctor(arguments);
	if (is_up && !service->is_us && !arguments->config && !arguments->setting_count) {
		settings_load_as_service(&of_service, settings->themes);
		report.settings = &of_service;
		report.has_service_settings = true;
	}
	if (is_up || service->enabled)
		examine_service(&report);
	for (int i = 0; i < COUNT_OF(sections); i++) {
		printf("%s\n", sections[i].heading);
		sections[i].examine(&report);
		printf("\n");
	}
	if (report.problems)
		printf("%d problem%s.\n", report.problems, report.problems == 1 ? "" : "s");
	else
		printf("No problems.\n");
	return EXIT_DONE;
}
