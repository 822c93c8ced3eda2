/* A replay as text: its result, its level, its turns and an end mark. */
#include "game/replay.h"

#include "base/text.h"
#include "base/util.h"
#include "map.h"

#include <limits.h>
#include <string.h>

static const struct file_format replay_format = {"replay", 2};
static const char turn_letters[] = TURN_LETTERS;

#define FIELD(member) KEY_FIELD(struct replay, member)

static const struct key replay_keys[] = {
	{"score", &key_number, FIELD(score), .max = INT_MAX},
	{"initials", &key_text, FIELD(initials), .hint = NULL},
	{"played", &key_big, FIELD(played_at), .hint = NULL},
	{"seed", &key_big, FIELD(seed), .hint = NULL},
	{"steps", &key_number, FIELD(steps), .max = REPLAY_STEPS_MAX},
	{"checksum", &key_big, FIELD(checksum), .hint = NULL},
	{0},
};

/* Only counts the turns, unless there is room for them. */
static bool read_turns(struct replay *replay, struct lines lines, struct error *error)
{
	uint32_t step = 0, straight = 0;
	replay->turn_count = 0;
	while (lines_next(&lines)) {
		for (int i = lines.indent; i < lines.length; i++) {
			char character = lines.text[i];
			const char *letter = memchr(turn_letters, character, DIR_NONE);
			if (character >= '0' && character <= '9')
				straight = straight * 10 + (uint32_t)(character - '0');
			else if (!letter)
				return lines_fail(&lines, error, "'%c' is not a turn", character);
			if (step + straight >= replay->steps)
				return lines_fail(&lines, error,
						  "a turn comes after the last step");
			if (!letter)
				continue;
			if (replay->turns)
				replay->turns[replay->turn_count] = (struct replay_turn){
					step + straight, (enum direction)(letter - turn_letters)};
			replay->turn_count++;
			step += straight + 1;
			straight = 0;
		}
	}
	return true;
}

static bool read_sections(struct replay *replay, struct lines *lines, struct error *error)
{
	struct lines result, level, turns;
	if (!lines_split(lines, "[level]", &result) || !lines_split(lines, "[turns]", &level) ||
	    !lines_split(lines, "[end]", &turns))
		return lines_fail(lines, error, "the replay is cut short");
	level_init(&replay->level);
	if (!keys_read(replay_keys, replay, &result, error) ||
	    !level_read(&replay->level, &level, error) || !read_turns(replay, turns, error))
		return false;
	replay->turn_capacity = replay->turn_count;
	replay->turns = allocate(replay->turn_count, sizeof(*replay->turns));
	return read_turns(replay, turns, error);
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

/* Each turn is a letter, after the number of straight steps before it if there are any. */
static void write_turns(const struct replay *replay, struct writer *writer)
{
	enum { LINE_LENGTH = 72 };
	char line[LINE_LENGTH + 16];
	size_t used = 0;
	uint32_t step = 0;
	for (size_t i = 0; i < replay->turn_count; i++) {
		const struct replay_turn *turn = &replay->turns[i];
		text_format(line + used, sizeof(line) - used, "%.0u%c", turn->step - step,
			    turn_letters[turn->direction]);
		used += strlen(line + used);
		step = turn->step + 1;
		if (used >= LINE_LENGTH || i + 1 == replay->turn_count) {
			writer_line(writer, "%s", line);
			used = 0;
		}
	}
}

char *replay_print(const struct replay *replay)
{
	struct writer writer = {0};
	keys_write(replay_keys, replay, &writer);
	writer_line(&writer, "[level]");
	level_write(&replay->level, &writer);
	writer_line(&writer, "[turns]");
	write_turns(replay, &writer);
	writer_line(&writer, "[end]");
	version_stamp(&writer, &replay_format);
	return writer.text;
}
