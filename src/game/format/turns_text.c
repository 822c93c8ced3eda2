/* Each turn is a letter, after the number of straight steps before it if there are any. */
#include "game/turns.h"

#include "base/text.h"
#include "base/util.h"

#include <string.h>

static const char turn_letters[] = TURN_LETTERS;

/* Only counts the turns, unless there is room for them. */
static bool scan_turns(struct turns *turns, uint32_t steps, struct lines lines, struct error *error)
{
	uint32_t step = 0, straight = 0;
	turns->count = 0;
	while (lines_next(&lines)) {
		for (int i = lines.indent; i < lines.length; i++) {
			char character = lines.text[i];
			const char *letter =
				character == '.' ? NULL
						 : memchr(turn_letters, character, DIR_DASH + 1);
			if (character >= '0' && character <= '9')
				straight = straight * 10 + (uint32_t)(character - '0');
			else if (!letter)
				return lines_fail(&lines, error, "'%c' is not a turn", character);
			if (step + straight >= steps)
				return lines_fail(&lines, error,
						  "a turn comes after the last step");
			if (!letter)
				continue;
			if (turns->count == TURNS_MAX)
				return lines_fail(&lines, error, "more than the limit of %d turns",
						  TURNS_MAX);
			if (turns->list)
				turns->list[turns->count] = (struct turn){
					step + straight, (enum direction)(letter - turn_letters)};
			turns->count++;
			step += straight + 1;
			straight = 0;
		}
	}
	return true;
}

bool turns_read(struct turns *turns, uint32_t steps, struct lines lines, struct error *error)
{
	if (!scan_turns(turns, steps, lines, error))
		return false;
	turns->capacity = turns->count;
	turns->list = allocate(turns->count, sizeof(*turns->list));
	return scan_turns(turns, steps, lines, error);
}

void turns_write(const struct turns *turns, struct writer *writer)
{
	enum { LINE_LENGTH = 72 };
	char line[LINE_LENGTH + 16];
	size_t used = 0;
	uint32_t step = 0;
	for (size_t i = 0; i < turns->count; i++) {
		const struct turn *turn = &turns->list[i];
		text_format(line + used, sizeof(line) - used, "%.0u%c", turn->step - step,
			    turn_letters[turn->direction]);
		used += strlen(line + used);
		step = turn->step + 1;
		if (used >= LINE_LENGTH || i + 1 == turns->count) {
			writer_line(writer, "%s", line);
			used = 0;
		}
	}
}
