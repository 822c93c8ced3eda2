/* The inside of a scene. */
#pragma once

#include "base/hash.h"
#include "gfx/scene.h"

enum { MOSAIC_CHANGES_KEPT = 512 };
/* Pixels around a text's ink, since its letters are moved to whole pixels. */
enum { TEXT_FRINGE = 1 };

struct mosaic {
	uint64_t id; /* new at each reset */
	int columns, rows;
	uint64_t revision; /* counts changes; the latest are in `changed` */
	int changed[MOSAIC_CHANGES_KEPT];
	uint16_t codes[];
};

enum command_kind {
	COMMAND_BOX,
	COMMAND_CHECKER,
	COMMAND_TEXT,
	COMMAND_SPRITE,
	COMMAND_SHAPE,
	COMMAND_MOSAIC,
	COMMAND_VEIL,
	COMMAND_GROUND,
	COMMAND_PIXMAP
};

struct drawing {
	void (*draw)(const struct canvas *canvas, const void *recipe);
	int32_t recipe[RECIPE_SIZE / sizeof(int32_t)];
};

struct command {
	/* Of all that decides its pixels, but for a mosaic's codes and the cells on the ground. It
	 * leaves out the clip of what has no cells. */
	uint64_t hash;
	struct rect bounds; /* it touches nothing else; all 0 if it turns out to touch nothing */
	struct rect opaque; /* it hides all that lies under this part */
	struct rect place;  /* before clipping; a text has only the start of its baseline */
	enum command_kind kind;
	int size;	/* a box's radius, a text's size, the side of a square or cell */
	int width_size; /* a text's size from side to side */
	colour paint, other_paint;
	bool fleeting, scrolls;
	size_t text; /* where it starts in the scene's `texts` */
	struct drawing drawing;
	uint64_t key; /* the drawing's in the cache; of a mosaic, but for a cell's code */
	const struct mosaic *mosaic;
	const uint32_t *pixels; /* a picture's */
};

struct scene {
	struct point size;
	struct rect clip;
	struct font *font;
	int count, capacity;
	struct command *commands;
	size_t texts_used, texts_capacity;
	char *texts;
	/* The first commands, which the next picture may repeat for as long as they stand. */
	struct part {
		uint64_t key;
		int count; /* 0: there is none */
		size_t texts_used;
	} part, last_part;
	/* The ground's place starts with a whole cell, which is `first` of its mosaic. */
	struct {
		int index; /* of its command; 0 if there is none */
		struct ground layout;
		struct point first;
	} ground;
};

uint64_t drawing_hash(const struct drawing *drawing, struct rect place);

/* From the hash of a drawing whose recipe starts with 0, that of one that starts with `first`. So a
 * mosaic's cell and a sprite that looks the same are cached as one. */
static inline uint64_t drawing_hash_with(uint64_t hash, int32_t first)
{
	return hash + (uint32_t)first * HASH_STRIDE;
}

static inline struct rect command_cell_place(const struct command *command, int column, int row)
{
	return (struct rect){command->place.x + column * command->size,
			     command->place.y + row * command->size, command->size, command->size};
}

/* As much as shows of a mosaic's cell, counted in reading order. */
static inline struct rect command_cell_shown(const struct command *command, int cell)
{
	int columns = command->mosaic->columns;
	return rect_intersection(command_cell_place(command, cell % columns, cell / columns),
				 command->bounds);
}

static inline colour checker_colour(const struct command *checker, int column, int row)
{
	return (column + row) % 2 ? checker->other_paint : checker->paint;
}

/* `area` is not empty. Most commands are far from it, so this gives up early. */
static inline bool command_reaches(const struct command *command, struct rect area)
{
	const struct rect *bounds = &command->bounds;
	return bounds->x < rect_right(area) && bounds->y < rect_bottom(area) &&
	       rect_right(*bounds) > area.x && rect_bottom(*bounds) > area.y;
}

/* The columns and rows of squares or cells that `area`, which lies in the command, touches. */
static inline struct rect command_cells_in(const struct command *command, struct rect area)
{
	area = rect_moved(area, -command->place.x, -command->place.y);
	int side = command->size, x = area.x / side, y = area.y / side;
	return (struct rect){x, y, (rect_right(area) - 1) / side + 1 - x,
			     (rect_bottom(area) - 1) / side + 1 - y};
}

/* The codes in a row of the ground's place; NULL beyond its mosaic. */
static inline const uint16_t *ground_row(const struct scene *scene, int row)
{
	const struct mosaic *mosaic = scene->ground.layout.cells;
	row += scene->ground.first.y;
	if (row >= mosaic->rows && scene->ground.layout.repeats_down)
		row %= mosaic->rows;
	return row >= 0 && row < mosaic->rows ? mosaic->codes + row * mosaic->columns : NULL;
}

static inline uint16_t ground_code(const struct scene *scene, const uint16_t *row, int column)
{
	int columns = scene->ground.layout.cells->columns;
	column += scene->ground.first.x;
	if ((unsigned)column < (unsigned)columns)
		return row[column];
	return scene->ground.layout.repeats_across ? row[column % columns] : 0;
}

/* Whether nothing under the command shows in `area`. */
static inline bool command_hides(const struct command *command, struct rect area)
{
	if (command->kind != COMMAND_VEIL)
		return rect_covers(command->opaque, area);
	if (command->paint < RGB(0) || !rect_covers(command->bounds, area))
		return false;
	struct rect cells = command_cells_in(command, area);
	for (int y = cells.y; y < rect_bottom(cells); y++)
		for (int x = cells.x; x < rect_right(cells); x++)
			if (command->mosaic->codes[y * command->mosaic->columns + x] < 256)
				return false;
	return true;
}
