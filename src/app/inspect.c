/* The commands that read one thing and print it: config and level. */
#include "commands.h"

#include "base/text.h"
#include "game/level_text.h"
#include "store/levels.h"

#include <stdlib.h>

static int refuse(const char *text)
{
	log_line("%s", text);
	return EXIT_USAGE;
}

int command_config(const struct settings *settings, const struct arguments *arguments)
{
	(void)arguments;
	settings_print(settings, stdout);
	return EXIT_DONE;
}

static void list_level(const struct level_list *list, const char *id)
{
	struct level level;
	struct error error;
	char shown[PATH_MAX];
	if (!levels_load(&level, list, id, &error)) {
		log_line("%s", error.text);
		return;
	}
	text_copy(shown, sizeof(shown), id);
	printf("%-20s %3dx%-3d  %s\n", shown, level.rules.width, level.rules.height, level.name);
}

static int list_levels(void)
{
	struct level_list list;
	level_list_init(&list);
	for (int i = 0; builtin_id(i); i++)
		list_level(&list, builtin_id(i));
	for (int i = 0; i < list.count; i++)
		if (list.entries[i]->path)
			list_level(&list, list.entries[i]->id);
	level_list_finish(&list);
	return EXIT_DONE;
}

int command_level(const struct settings *settings, const struct arguments *arguments)
{
	const char *name = arguments->operand ? arguments->operand : settings->level;
	struct level level;
	struct error error;
	if (arguments->list)
		return list_levels();
	if (!*name)
		return refuse("level needs a level's name or file, or --list");
	if (!levels_load(&level, NULL, name, &error) ||
	    !overrides_apply(&settings->overrides, &level, &error))
		return refuse(error.text);
	level_warn(&level, name);
	char *text = level_print(&level);
	fputs(text, stdout);
	free(text);
	return EXIT_DONE;
}
