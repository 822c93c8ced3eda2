/* GNOME Nibbles' levels. */
#include "map.h"

#include "base/util.h"

#include <string.h>

enum { NIBBLES_WIDTH = 92, NIBBLES_HEIGHT = 66 };

/* Our character for one of theirs, or 0. */
static char translate(uint32_t character)
{
	static const struct {
		uint32_t theirs[12];
		char ours;
	} meanings[] = {
		{U".+aQ", '.'}, {U"┃━┗┛┏┓┻┣┫┳╋", '#'}, {U"bcdefghijkl", '#'}, {U"▲m", '^'},
		{U"◀n", '<'},	{U"▼o", 'v'},	       {U"▶p", '>'},
	};
	for (int i = 0; i < COUNT_OF(meanings); i++)
		for (const uint32_t *theirs = meanings[i].theirs; *theirs; theirs++)
			if (*theirs == character)
				return meanings[i].ours;
	if (character >= 'R' && character <= 'Z')
		return (char)(character - 'R' + 'A');
	if (character >= 'r' && character <= 'z')
		return (char)(character - 'r' + 'a');
	return 0;
}

static bool read_row(struct map *map, const struct lines *lines, int *heads, struct error *error)
{
	struct point at = {0, map->height};
	for (int offset = lines->indent; offset < lines->length; at.x++) {
		int start = offset;
		char cell = translate(map_next_character(lines, &offset));
		if (!cell)
			return map_fail_character(lines, start, offset, error);
		if (strchr("^<v>", cell) && ++*heads > SNAKES_MAX)
			cell = '.'; /* Nibbles seats six */
		if (!map_put(map, at, cell, lines, error))
			return false;
	}
	return at.x == NIBBLES_WIDTH ||
	       lines_fail(lines, error, "the row has %d cells, not %d", at.x, NIBBLES_WIDTH);
}

bool nibbles_read(struct level *level, struct lines *lines, struct error *error)
{
	struct map map = {0};
	int heads = 0;
	level->rules.wrap = 1;
	while (lines_next(lines))
		if (lines->length && !read_row(&map, lines, &heads, error))
			return false;
	if (map.height != NIBBLES_HEIGHT)
		return lines_fail(lines, error, "the map has %d rows, not %d", map.height,
				  NIBBLES_HEIGHT);
	return map_apply_fitted(&map, level, lines, error);
}
