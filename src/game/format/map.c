/* Between a map's characters and a level's board. */
#include "map.h"

#include "base/text.h"
#include "base/util.h"

#include <string.h>

enum { PORTAL_LETTERS = PORTALS_MAX / 2 };

static const char heads[] = "^>v<"; /* by enum direction */

bool map_put(struct map *map, struct point at, char cell, const struct lines *lines,
	     struct error *error)
{
	if (at.x >= BOARD_SIDE_MAX || at.y >= BOARD_SIDE_MAX)
		return lines_fail(lines, error, "the map is larger than the limit of %dx%d",
				  BOARD_SIDE_MAX, BOARD_SIDE_MAX);
	map->cells[at.y][at.x] = cell;
	map->line_numbers[at.y] = lines->number;
	map->width = max_int(map->width, at.x + 1);
	map->height = max_int(map->height, at.y + 1);
	return true;
}

uint32_t map_next_character(const struct lines *lines, int *offset)
{
	if ((unsigned char)lines->text[*offset] < 0x80)
		return (unsigned char)lines->text[(*offset)++];
	char bytes[5] = "";
	const char *next = bytes;
	memcpy(bytes, lines->text + *offset, (size_t)min_int(lines->length - *offset, 4));
	uint32_t character = text_next(&next);
	*offset += (int)(next - bytes);
	return character;
}

bool map_fail_character(const struct lines *lines, int start, int stop, struct error *error)
{
	if (lines->text[start] == '\t')
		return lines_fail(lines, error, "a tab is not a map cell; use spaces or dots");
	return lines_fail(lines, error, "'%.*s' is not a map cell", stop - start,
			  lines->text + start);
}

/* Where one portal's letter stands. */
struct letter {
	int capitals, smalls;
	int capital[2], small;
	int last_row;
};

static void note_letter(struct letter letters[], char character, int cell, int row)
{
	struct letter *letter = &letters[character - (character >= 'a' ? 'a' : 'A')];
	letter->last_row = row;
	if (character >= 'a') {
		letter->small = cell;
		letter->smalls++;
	} else {
		letter->capital[letter->capitals++ % 2] = cell;
	}
}

static void add_portal(struct level *level, int entry, int exit, int letter)
{
	level->portals[level->portal_count++] = (struct portal){entry, exit, letter};
	level->terrain[entry] = TERRAIN_PORTAL;
}

static bool link_letter(struct level *level, const struct letter *letter, int index,
			struct error *error)
{
	if (letter->capitals == 2 && !letter->smalls) {
		add_portal(level, letter->capital[0], letter->capital[1], index);
		add_portal(level, letter->capital[1], letter->capital[0], index);
	} else if (letter->capitals == 1 && letter->smalls == 1) {
		add_portal(level, letter->capital[0], letter->small, index);
	} else if (letter->capitals || letter->smalls) {
		return error_set(error, "portal %c needs two capitals, or one and a small '%c'",
				 'A' + index, 'a' + index);
	}
	return true;
}

static bool place(struct level *level, char character, int cell, struct error *error)
{
	if (character == '#' || character == '%') {
		level->terrain[cell] = character == '#' ? TERRAIN_HEDGE : TERRAIN_STONE;
	} else if (character == '*') {
		if (level->first_food_count == FOODS_MAX)
			return error_set(error, "more than %d foods", FOODS_MAX);
		level->first_foods[level->first_food_count++] = cell;
	} else if (map_is_pickup((uint32_t)character)) {
		if (level->pickup_count == PICKUPS_MAX)
			return error_set(error, "more than %d pickups", PICKUPS_MAX);
		level->pickups[level->pickup_count++] = (struct placed_pickup){
			cell, (enum item_kind)(FIRST_PICKUP + character - '1')};
	} else {
		if (level->start_count == SNAKES_MAX)
			return error_set(error, "more than %d heads", SNAKES_MAX);
		enum direction heading = (enum direction)(strchr(heads, character) - heads);
		level->starts[level->start_count++] = (struct start){cell, heading};
	}
	return true;
}

/* On false, *row is the one to blame. */
static bool fill_board(const struct map *map, struct level *level, int *row, struct error *error)
{
	struct letter letters[PORTAL_LETTERS] = {0};
	for (*row = 0; *row < map->height; ++*row) {
		for (int x = 0; x < map->width; x++) {
			char character = map->cells[*row][x];
			int cell = *row * map->width + x;
			if (!character || character == '.')
				continue;
			if (!strchr("#%*^>v<", character) && !map_is_pickup((uint32_t)character))
				note_letter(letters, character, cell, *row);
			else if (!place(level, character, cell, error))
				return false;
		}
	}
	for (int i = 0; i < PORTAL_LETTERS; i++) {
		*row = letters[i].last_row;
		if (!link_letter(level, &letters[i], i, error))
			return false;
	}
	return true;
}

bool map_apply(const struct map *map, struct level *level, const struct lines *lines,
	       struct error *error)
{
	if (map->width < BOARD_SIDE_MIN || map->height < BOARD_SIDE_MIN)
		return lines_fail(lines, error, "the map is %dx%d, and must be at least %dx%d",
				  map->width, map->height, BOARD_SIDE_MIN, BOARD_SIDE_MIN);
	level->has_map = true;
	level->rules.width = map->width;
	level->rules.height = map->height;
	int row;
	return fill_board(map, level, &row, error) ||
	       error_set(error, "%s:%d: %s", lines->path, map->line_numbers[row], error->text);
}

void map_write(const struct level *level, struct writer *writer)
{
	char cells[BOARD_CELLS_MAX];
	for (int i = 0; i < level_cells(level); i++)
		cells[i] = ".#%."[level->terrain[i]];
	for (int i = 0; i < level->first_food_count; i++)
		cells[level->first_foods[i]] = '*';
	for (int i = 0; i < level->pickup_count; i++)
		cells[level->pickups[i].cell] =
			(char)('1' + (int)level->pickups[i].kind - FIRST_PICKUP);
	for (int i = 0; i < level->start_count; i++)
		cells[level->starts[i].cell] = heads[level->starts[i].heading];
	for (int i = 0; i < level->portal_count; i++) {
		const struct portal *portal = &level->portals[i];
		cells[portal->entry] = (char)('A' + portal->letter);
		if (level->terrain[portal->exit] != TERRAIN_PORTAL)
			cells[portal->exit] = (char)('a' + portal->letter);
	}
	for (int y = 0; y < level->rules.height; y++)
		writer_line(writer, "%.*s", level->rules.width, &cells[y * level->rules.width]);
}
