/* Our level format, and the choice among the three. */
#include "map.h"

#include "base/text.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>
#include <strings.h>

const char *const level_endings[] = {".level", ".nsnake", ".gnl", NULL};

static bool (*const readers[])(struct level *, struct lines *, struct error *) = {
	level_read,
	nsnake_read,
	nibbles_read,
};

static bool is_cell(uint32_t character)
{
	return map_is_pickup(character) ||
	       (character < 0x80 && strchr(". #%*^vV<>ABCDEFGHIJabcdefghij", (int)character));
}

/* A space is floor, so a row is indented only by tabs and by what "[map]" itself has. */
static int row_start(const struct lines *lines, int map_indent)
{
	int start = lines->indent < map_indent ? lines->indent : map_indent;
	while (start < lines->indent && lines->text[start] == '\t')
		start++;
	return start;
}

static bool read_row(struct map *map, int y, const struct lines *lines, int offset,
		     struct error *error)
{
	for (int x = 0; offset < lines->length; x++) {
		int start = offset;
		uint32_t character = map_next_character(lines, &offset);
		character = character == ' ' ? '.' : character == 'V' ? 'v' : character;
		if (!is_cell(character))
			return map_fail_character(lines, start, offset, error);
		if (!map_put(map, (struct point){x, y}, (char)character, lines, error))
			return false;
	}
	return true;
}

static bool read_map(struct level *level, struct lines *lines, struct error *error)
{
	struct map map = {0};
	int map_indent = lines->indent;
	for (int y = 0; lines_next(lines);) {
		if (!lines->length)
			y += y > 0;
		else if (memchr(lines->text, '=', (size_t)lines->length) &&
			 lines->text[lines->indent] != ';')
			return lines_fail(lines, error, "keys must come before [map]");
		else if (lines->text[lines->indent] != ';' &&
			 !read_row(&map, y++, lines, row_start(lines, map_indent), error))
			return false;
	}
	return map_apply(&map, level, lines, error);
}

/* Whether the line could be a map's row, and holds no word or long number. */
static bool is_like_row(const char *row, int length)
{
	for (int i = 0; i < length; i++)
		if (!is_cell((unsigned char)row[i]) ||
		    (i && isalnum((unsigned char)row[i]) && isalnum((unsigned char)row[i - 1])))
			return false;
	return length >= BOARD_SIDE_MIN;
}

static bool holds_any(const char *row, int length, const char *characters)
{
	while (*characters && !memchr(row, *characters, (size_t)length))
		characters++;
	return *characters;
}

/* Rows that start with a hedge would pass for comments. Unlike a banner of '#', a map has dots or
 * a head in it, or is a closed box with no words in it. */
static bool check_no_map(struct lines lines, struct error *error)
{
	struct lines first = lines;
	int rows = 0;
	bool drawn = false, lid = false, hollow = false;
	while (lines_next(&lines)) {
		const char *row = lines.text + lines.indent;
		int length = lines.length - lines.indent;
		if (length > 5 && !strncasecmp(row + length - 5, "[map]", 5))
			break; /* commented out */
		if (!is_like_row(row, length)) {
			rows = drawn = lid = hollow = false;
			continue;
		}
		if (!rows++)
			first = lines;
		bool solid = !holds_any(row, length, " .%*");
		drawn |= holds_any(row, length, ".^v<>");
		if ((drawn && rows > 1) || (hollow && solid))
			return lines_fail(&first, error, "a map needs the line [map] above it");
		hollow |= lid && !solid;
		lid |= solid;
	}
	return true;
}

/* What level_check() finds is the fault of the `length` line, if there is one. */
static bool check(const struct level *level, struct lines keys, struct error *error)
{
	if (level_check(level, error))
		return true;
	struct pair pair = {0};
	struct error ignored;
	while (strcasecmp(pair.name, "length") != 0 && lines_next(&keys))
		pair_read(&pair, &keys, &ignored);
	return lines_fail(&keys, error, "%s", error->text);
}

bool level_read(struct level *level, struct lines *lines, struct error *error)
{
	struct lines keys;
	bool has_map = lines_split(lines, "[map]", &keys);
	struct lines first_key = keys;
	return (has_map || check_no_map(keys, error)) &&
	       keys_read(level_keys, level, &keys, error) &&
	       (!has_map || read_map(level, lines, error)) && check(level, first_key, error);
}

static char *find_ending(char *file)
{
	char *dot = strrchr(file, '.');
	return dot && dot > file ? dot : strchr(file, 0);
}

bool level_parse(struct level *level, const char *path, const char *text, size_t size,
		 struct error *error)
{
	const char *slash = strrchr(path, '/');
	char file[NAME_MAX + 1];
	TEXT_SET(file, "%s", slash ? slash + 1 : path);
	char *ending = find_ending(file);
	bool notepad = !strcasecmp(ending, ".txt"); /* as in NAME.level.txt */
	int format = word_find(level_endings, ending, error);
	*ending = '\0';
	ending = find_ending(file);
	if (notepad && (format = word_find(level_endings, ending, error)) >= 0)
		*ending = '\0';
	struct lines lines;
	level_init(level);
	TEXT_SET(level->name, "%s", file);
	return lines_init(&lines, path, text, size, error) &&
	       readers[format < 0 ? 0 : format](level, &lines, error);
}

void level_write(const struct level *level, struct writer *writer)
{
	keys_write(level_keys, level, writer);
	if (level->rules.speed_up_tenths % 10 || level->pickup_count)
		writer_need_version(writer, 2);
	if (level->has_map) {
		writer_line(writer, "%s", "");
		writer_line(writer, "[map]");
		map_write(level, writer);
	}
}

char *level_print(const struct level *level)
{
	struct writer writer = {0};
	level_write(level, &writer);
	return writer.text;
}
