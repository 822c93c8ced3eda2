/* The inside of a scene. */
#pragma once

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
	COMMAND_MOSAIC,
	COMMAND_VEIL,
	COMMAND_PATTERN,
	COMMAND_PIXMAP
};

struct drawing {
	void (*draw)(const struct canvas *canvas, const void *recipe);
	int32_t recipe[RECIPE_SIZE / sizeof(int32_t)];
};

struct command {
	uint64_t hash;	    /* of all that decides its pixels, but for a mosaic's cells */
	struct rect bounds; /* it touches nothing else */
	struct rect opaque; /* it hides all that lies under this part */
	struct rect place;  /* before clipping; a text has only the start of its baseline */
	enum command_kind kind;
	int size;	/* a box's radius, a text's size, the side of a square or cell */
	int width_size; /* a text's size from side to side */
	int pitch;	/* from one square or cell to the next */
	colour paint, other_paint;
	size_t text; /* where it starts in the scene's `texts` */
	bool fleeting, scrolls;
	struct drawing drawing;
	const struct mosaic *mosaic;
	const uint32_t *pixels; /* a picture's */
	uint64_t key;		/* of a mosaic: the hash of a cell's drawing, but for its code */
};

struct scene {
	struct point size;
	struct rect clip;
	struct font *font;
	int count, capacity;
	struct command *commands;
	size_t texts_used, texts_capacity;
	char *texts;
};

uint64_t drawing_hash(const struct drawing *drawing, struct rect place);

static inline struct rect mosaic_cell_place(const struct command *command, int column, int row)
{
	return (struct rect){command->place.x + column * command->pitch,
			     command->place.y + row * command->pitch, command->size, command->size};
}

/* The columns and rows of squares or cells that `area`, which lies in the command, touches. */
static inline struct rect mosaic_cells_in(const struct command *command, struct rect area)
{
	area = rect_moved(area, -command->place.x, -command->place.y);
	int pitch = command->pitch, x = area.x / pitch, y = area.y / pitch;
	return (struct rect){x, y, (rect_right(area) - 1) / pitch + 1 - x,
			     (rect_bottom(area) - 1) / pitch + 1 - y};
}
