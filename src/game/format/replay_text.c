/* A replay as text: its result, its level, its turns and an end mark. */
#include "game/replay.h"

#include "game/builtin.h"
#include "map.h"

#include <limits.h>

static const struct file_format replay_format = {"replay", 2};

#define FIELD(member) KEY_FIELD(struct replay, member)

static const struct key replay_keys[] = {
	{"score", &key_number, FIELD(score), .max = INT_MAX},
	{"cleared", &key_switch, FIELD(is_clear), .since = 2, .omitted = "no"},
	{"initials", &key_text, FIELD(initials), .hint = NULL},
	{"renamed", &key_switch, FIELD(was_renamed), .since = 2, .omitted = "no"},
	{"tournament", &key_switch, FIELD(level.tournament.is_on), .since = 2, .omitted = "no"},
	{"played", &key_big, FIELD(played_at), .hint = NULL},
	{"seed", &key_big, FIELD(seed), .hint = NULL},
	{"steps", &key_number, FIELD(steps), .max = TURNS_STEPS_MAX},
	{"checksum", &key_big, FIELD(checksum), .hint = NULL},
	{0},
};

static bool read_sections(struct replay *replay, struct lines *lines, struct error *error)
{
	struct lines result, level, turns;
	if (!lines_split(lines, "[level]", &result) || !lines_split(lines, "[turns]", &level) ||
	    !lines_split(lines, "[end]", &turns))
		return lines_fail(lines, error, "the replay is cut short");
	level_init(&replay->level);
	if (!keys_read(replay_keys, replay, &result, error) ||
	    !level_read(&replay->level, &level, error))
		return false;
	daily_recognise(&replay->level, replay->seed);
	replay->level.tournament.seed = replay->level.tournament.is_on ? replay->seed : 0;
	return turns_read(&replay->turns, replay->steps, turns, error);
}

enum reading replay_parse(struct replay *replay, const char *path, const char *text, size_t size,
			  struct error *error)
{
	struct lines lines;
	replay_finish(replay);
	if (!lines_init(&lines, path, text, size, error))
		return READ_DAMAGED;
	enum reading version = version_read(&lines, &replay_format, error);
	if (version != READ_OK || read_sections(replay, &lines, error))
		return version;
	replay_finish(replay);
	return READ_DAMAGED;
}

bool replay_parse_result(struct replay *replay, const char *path, const char *text, size_t size,
			 struct error *error)
{
	struct lines lines, result, keys;
	if (!lines_init(&lines, path, text, size, error) ||
	    version_read(&lines, &replay_format, error) != READ_OK)
		return false;
	if (!lines_split(&lines, "[level]", &result))
		return lines_fail(&lines, error, "the replay is cut short");
	struct lines level = lines;
	if (!lines_split(&lines, "[map]", &keys))
		lines_split(&level, "[turns]", &keys);
	level_init(&replay->level);
	/* A fault among these shows when the whole file is read. */
	keys_read(level_keys, &replay->level, &keys, error);
	return keys_read(replay_keys, replay, &result, error);
}

char *replay_print(const struct replay *replay)
{
	struct writer writer = {0};
	keys_write(replay_keys, replay, &writer);
	writer_line(&writer, "[level]");
	level_write(&replay->level, &writer);
	writer_line(&writer, "[turns]");
	turns_write(&replay->turns, &writer);
	writer_line(&writer, "[end]");
	version_stamp(&writer, &replay_format);
	return writer.text;
}
