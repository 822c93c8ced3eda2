#include "commands.h"

#include "base/util.h"
#include "paint/theme.h"

#include <errno.h>
#include <string.h>

enum operand { OPERAND_NONE, OPERAND_OPTIONAL, OPERAND_REQUIRED };

static const struct command {
	const char *name, *usage, *help;
	enum operand operand;
	int (*run)(const struct settings *settings, const struct arguments *arguments);
} commands[] = {
	{"doctor", "", "list displays, input devices, sound and files, and what to fix",
	 OPERAND_NONE, command_doctor},
	{"level", "NAME|FILE", "check a level and print it; --list names them all",
	 OPERAND_OPTIONAL, command_level},
	{"config", "", "print the settings in force, as a config file", OPERAND_NONE,
	 command_config},
	{"scores", "", "list, export, import or delete the high scores", OPERAND_NONE,
	 command_scores},
	{"stats", "", "list the games, minutes played and coins by day", OPERAND_NONE,
	 command_stats},
	{"replay", "ID|FILE", "watch a score, a replay or a match; --verify recomputes it",
	 OPERAND_REQUIRED, command_replay},
	{"simulate", "", "run games with no display, as fast as they go", OPERAND_NONE,
	 command_simulate},
	{"screenshot", "PNG", "draw one frame: --screen NAME, after --steps N, at --mode",
	 OPERAND_REQUIRED, command_screenshot},
};

static int print_help(void)
{
	printf("Snake for the bare Linux console.\n\n"
	       "Usage: kmsnake [COMMAND] [OPTIONS]\n\n"
	       "With no command, it plays. Commands:\n");
	for (int i = 0; i < COUNT_OF(commands); i++)
		printf("  %s %-*s %s\n", commands[i].name, 15 - (int)strlen(commands[i].name),
		       commands[i].usage, commands[i].help);
	printf("\n");
	settings_print_help(stdout);
	return EXIT_DONE;
}

static int run_command(const struct command *command, const struct settings *settings,
		       const struct arguments *arguments)
{
	if (arguments->operand && command->operand == OPERAND_NONE)
		log_line("%s takes no argument, but got \"%s\"", command->name, arguments->operand);
	else if (!arguments->operand && command->operand == OPERAND_REQUIRED)
		log_line("usage: kmsnake %s %s", command->name, command->usage);
	else
		return command->run(settings, arguments);
	return EXIT_USAGE;
}

static int run(int argc, char *argv[])
{
	static struct settings settings;
	struct arguments arguments;
	struct error error;
	bool parsed = arguments_parse(&arguments, argc, argv, &error);
	if (parsed && arguments.help)
		return print_help();
	if (parsed && arguments.version) {
		printf("kmsnake %s\n", VERSION);
		return EXIT_DONE;
	}
	if (!parsed || !settings_load(&settings, &arguments, theme_names, &error)) {
		log_line("%s", error.text);
		return EXIT_USAGE;
	}
	if (!arguments.command)
		return play_live(&settings, NULL);
	for (int i = 0; i < COUNT_OF(commands); i++)
		if (strcmp(commands[i].name, arguments.command) == 0)
			return run_command(&commands[i], &settings, &arguments);
	log_line("unknown command \"%s\": see kmsnake --help", arguments.command);
	return EXIT_USAGE;
}

int main(int argc, char *argv[])
{
	int status = run(argc, argv);
	if (status == EXIT_DONE && (fflush(stdout) != 0 || ferror(stdout))) {
		log_line("standard output: %s", strerror(errno));
		return EXIT_FAILED;
	}
	return status;
}
