/* kmsnake doctor: what the game would find here, and how to mend what it would not. */
#include "report.h"

#include "../commands.h"
#include "base/util.h"

int command_doctor(const struct settings *settings, const struct arguments *arguments)
{
	static const struct {
		const char *heading;
		void (*examine)(struct report *report);
	} sections[] = {
		{"Displays", examine_displays},
		{"Input", examine_input},
		{"Sound", examine_sound},
		{"Files", examine_files},
	};
	(void)arguments;
	struct report report = {.settings = settings};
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
