/* nSnake's levels. */
#include "map.h"

#include "base/util.h"

/* nSnake itself passes over any other line. */
static bool read_header(struct level *level, struct lines *lines, struct error *error)
{
	struct pair pair;
	while (lines_next(lines)) {
		const struct key *key =
			pair_read(&pair, lines, error) ? key_find(level_keys, pair.name) : NULL;
		if (key && key->type == &key_text && /* the name or the author */
		    !(pair_value(&pair, key, error) && key_parse(key, level, pair.value, error)))
			return lines_fail(lines, error, "%s", error->text);
	}
	return true;
}

static bool next_row(struct lines *rows)
{
	while (lines_next(rows))
		if (rows->length && rows->text[rows->indent] != ';')
			return true;
	return false;
}

struct outline {
	int indent;	    /* that all rows share */
	struct point inner; /* the size without the outer ring */
};

static struct outline measure(struct lines rows)
{
	int indent = LEVEL_FILE_MAX, width = 0, height = 0;
	for (; next_row(&rows); height++) {
		int characters = 0;
		for (int offset = 0; offset < rows.length; characters++)
			map_next_character(&rows, &offset);
		indent = min_int(indent, rows.indent);
		width = max_int(width, characters);
	}
	return (struct outline){indent, {width - indent - 2, height - 2}};
}

static bool read_rows(struct map *map, struct lines *rows, struct error *error)
{
	struct outline outline = measure(*rows);
	struct point head = {-1, -1};
	next_row(rows);
	for (int y = 0; y < outline.inner.y && next_row(rows); y++) {
		int offset = outline.indent;
		map_next_character(rows, &offset);
		for (int x = 0; x < outline.inner.x; x++) {
			uint32_t cell =
				offset < rows->length ? map_next_character(rows, &offset) : 0;
			if (!map_put(map, (struct point){x, y}, cell == '#' ? '#' : '.', rows,
				     error))
				return false;
			if (cell == '@')
				head = (struct point){x, y};
		}
	}
	if (head.x >= 0)
		map->cells[head.y][head.x] = '>';
	return true;
}

bool nsnake_read(struct level *level, struct lines *lines, struct error *error)
{
	struct lines header, rows;
	struct map map = {0};
	if (!lines_split(lines, "start", &header))
		return lines_fail(lines, error, "no 'start' line before the map");
	if (!lines_split(lines, "end", &rows))
		return lines_fail(lines, error, "no 'end' line after the map");
	return read_header(level, &header, error) && read_header(level, lines, error) &&
	       read_rows(&map, &rows, error) && map_apply_fitted(&map, level, &rows, error);
}
