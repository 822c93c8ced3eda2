#include "ui/saved_game.h"

#include "game/level_text.h"

#include <string.h>

const struct file_format saved_game_format = {"saved-game", 2};

#define FIELD(member) KEY_FIELD(struct saved_game, member)

static const struct key saved_game_keys[] = {
	{"level", &key_string, FIELD(level), .hint = NULL},
	{"pace", &key_number, FIELD(pace), .max = PACE_COUNT - 1},
	{"rotate", &key_switch, FIELD(rotates), .since = 1, .omitted = "no"},
	{"handicaps", &key_each_snake, FIELD(handicaps), .max = SHIELDS_MAX, .since = 1,
	 .omitted = "0,0,0,0"},
	{"score", &key_string, FIELD(score), .hint = NULL},
	{0},
};

char *saved_game_print(const struct saved_game *saved)
{
	struct writer writer = {0};
	keys_write(saved_game_keys, saved, &writer);
	writer_line(&writer, "[match]");
	match_write(saved->match, &writer);
	version_stamp(&writer, &saved_game_format);
	return writer.text;
}

bool saved_game_parse(struct saved_game *saved, const char *text, struct error *error)
{
	struct lines lines, keys;
	*saved = (struct saved_game){.pace = PACE_NORMAL};
	if (!lines_init(&lines, "saved-game", text, strlen(text), error) ||
	    version_read(&lines, &saved_game_format, error) != READ_OK)
		return false;
	lines_split(&lines, "[match]", &keys);
	if (keys_read(saved_game_keys, saved, &keys, error))
		saved->match = match_read(&lines, error);
	return saved->match;
}
