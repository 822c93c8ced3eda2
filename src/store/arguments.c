/* The command line. Not getopt_long(), which would take a misspelt flag for an abbreviation. */
#include "setting_keys.h"

#include "game/level_text.h"

#include <assert.h>
#include <string.h>

static const struct key *const flag_tables[] = {setting_keys, level_keys, command_keys, NULL};

struct parser {
	struct arguments *arguments;
	char **next, **end;
	uint32_t command_flags; /* a bit for each of command_keys that was given */
};

/* A switch needs no value, but takes a yes or a no that follows it. */
static const char *take_value(const struct key *key, struct parser *parser)
{
	struct error ignored;
	bool more = parser->next < parser->end;
	if (key->type == &key_switch &&
	    !(more && key_switch.parse(key, &(bool){false}, *parser->next, &ignored)))
		return "yes";
	return more ? *parser->next++ : NULL;
}

/* The index of the key's flag, or the count if it has none. */
static int find_setting(const struct arguments *arguments, const struct key *key)
{
	int index = 0;
	while (index < arguments->setting_count && arguments->settings[index].key != key)
		index++;
	return index;
}

static bool has_setting(const struct arguments *arguments, const char *name)
{
	return find_setting(arguments, key_find(setting_keys, name)) < arguments->setting_count;
}

static bool read_flag(struct parser *parser, const char *argument, struct error *error)
{
	struct arguments *arguments = parser->arguments;
	const char *equals = strchr(argument, '='), *value = equals ? equals + 1 : NULL;
	char flag[64] = "";
	snprintf(flag, sizeof(flag), "%.*s", (int)strcspn(argument, "="), argument);
	const struct key *key = flag[1] == '-' ? key_find_in(flag_tables, flag + 2) : NULL;
	if (!key && !value && !strncmp(flag, "--no-", 5)) {
		key = key_find_in(flag_tables, flag + 5);
		key = key && key->type == &key_switch ? key : NULL;
		value = "no";
	}
	if (!key)
		return key_fail_unknown(flag_tables, "option", flag, error);
	if (!value && !(value = take_value(key, parser)))
		return error_set(error, "%s needs a value: %s", flag, key->hint);
	if (key_find(command_keys, key->name)) {
		parser->command_flags |= 1U << (key - command_keys);
		return key_parse(key, arguments, value, error) ||
		       error_set(error, "--%s", error->text);
	}
	int index = find_setting(arguments, key);
	assert(index < SETTING_FLAGS_MAX);
	arguments->settings[index] = (struct setting_flag){key, value};
	arguments->setting_count += index == arguments->setting_count;
	return true;
}

/* A flag that was quietly ignored could mislead: `scores --level x --reset` most of all. */
static bool check_command(const struct parser *parser, struct error *error)
{
	const struct arguments *arguments = parser->arguments;
	const char *command = arguments->command;
	for (const struct key *key = command_keys; key->name; key++)
		if (parser->command_flags >> (key - command_keys) & 1 && key->commands &&
		    !(command && strstr(key->commands, command)))
			return error_set(error, "--%s goes with: %s", key->name, key->commands);
	if (command && !strcmp(command, "scores") && has_setting(arguments, "level"))
		return error_set(error, "scores covers every level, and takes no --level");
	if (arguments->service && has_setting(arguments, "state-dir"))
		return error_set(error, "give only one of --service and --state-dir");
	return true;
}

bool arguments_parse(struct arguments *arguments, int argc, char *argv[], struct error *error)
{
	bool flags_ended = false;
	struct parser parser = {arguments, argv + 1, argv + argc, 0};
	*arguments = (struct arguments){.games = 1};
	while (parser.next < parser.end) {
		const char *argument = *parser.next++;
		if (flags_ended || argument[0] != '-' || !argument[1]) {
			if (arguments->operand)
				return error_set(error, "unexpected argument '%s'", argument);
			*(arguments->command ? &arguments->operand : &arguments->command) =
				argument;
		} else if (!strcmp(argument, "--")) {
			flags_ended = true;
		} else if (!strcmp(argument, "-h")) {
			arguments->help = true;
		} else if (!read_flag(&parser, argument, error)) {
			return false;
		}
	}
	return arguments->help || check_command(&parser, error);
}
