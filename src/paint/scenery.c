/* The garden around a menu, and the land around the stage. */
#include "board.h"
#include "parts.h"

enum { CELLS_ACROSS = 18, PATCH_ROWS = 4, PATCH_COLUMNS = 20 };
enum { GROWTH_DELAY_MS = 250, GROWTH_MS = 550 };

/* Each corner of the screen as seen from that corner, so the others are mirrored. '#' is hedge, 'a'
 * to 'c' are fruit, 'x' to 'z' stones, '*' a star, and a digit is the middle of that player's
 * snake. */
static const char patches[2][2][PATCH_ROWS][PATCH_COLUMNS + 1] = {
	{
		{
			"",
			" ####           ###",
			" #        1    b  #",
			" # c              #",
		},
		{
			"",
			" ###",
			" #",
		},
	},
	{
		{
			"",
			" ###            z",
			" # x      2    *  ##",
			"     a            ##",
		},
		{
			"",
			" ###  c",
			" # y",
		},
	},
};

struct scenery {
	struct rect field;
	int cell, columns, rows;
	const struct rect *taken;
	int taken_count;
};

static struct rect scenery_cell(const struct scenery *scenery, struct point at)
{
	return (struct rect){scenery->field.x + at.x * scenery->cell,
			     scenery->field.y + at.y * scenery->cell, scenery->cell, scenery->cell};
}

static struct rect snake_place(struct rect cell)
{
	return rect_around(rect_centre(cell), cell.width * SWATCH_WIDTH / 10,
			   cell.width * SWATCH_HEIGHT / 10);
}

static char patch_at(const struct scenery *scenery, struct point at)
{
	bool bottom = at.y >= scenery->rows / 2, right = at.x >= scenery->columns * 2 / 3;
	int x = right ? scenery->columns - 1 - at.x : at.x;
	int y = bottom ? scenery->rows - 1 - at.y : at.y;
	if (x < 0 || x >= PATCH_COLUMNS || y < 0 || y >= PATCH_ROWS)
		return '\0';
	return patches[bottom][right][y][x];
}

/* Nothing grows where something else stands. */
static char prop_at(const struct scenery *scenery, struct point at)
{
	char prop = patch_at(scenery, at);
	if (prop <= ' ')
		return '\0';
	struct rect place = scenery_cell(scenery, at);
	if (prop >= '0' && prop <= '3')
		place = snake_place(place);
	for (int i = 0; i < scenery->taken_count; i++)
		if (rect_overlaps(rect_spanning(place, 10 + 6 * scenery->cell / place.width),
				  scenery->taken[i]))
			return '\0';
	return prop;
}

static bool is_hedge(const void *scenery, struct point at)
{
	return prop_at(scenery, at) == '#';
}

static void paint_prop(struct paint *paint, const struct scenery *scenery, struct point at,
		       char prop)
{
	struct rect place = scenery_cell(scenery, at);
	int theme = paint->view->theme;
	if (prop == '#' || prop >= 'x') {
		struct terrain_art art = {prop == '#' ? hedge_code(is_hedge, scenery, at)
						      : CODE_STONE + prop - 'x',
					  .theme = theme};
		scene_sprite(paint->scene, place, SPRITE(draw_terrain, art));
	} else if (prop == '*' || prop >= 'a') {
		struct food_art art = {theme, max_int(prop - 'a', 0)};
		scene_sprite(paint->scene, rect_spanning(place, FOOD_SPAN),
			     SPRITE(prop == '*' ? draw_bonus : draw_fruit, art));
	} else {
		struct mascot mascot = {snake_look_of(paint, prop - '0', 0), UNIT};
		scene_sprite(paint->scene, snake_place(place), SPRITE(draw_swatch, mascot));
	}
}

static struct scenery scenery_of(const struct paint *paint)
{
	int cell = max_int(min_int(paint->area.width, paint->area.height) / CELLS_ACROSS, 1);
	int columns = paint->area.width / cell, rows = paint->area.height / cell;
	return (struct scenery){rect_around(rect_centre(paint->area), columns * cell, rows * cell),
				cell, columns, rows, .taken = NULL};
}

void paint_lawn(struct paint *paint)
{
	const struct palette *palette = paint->palette;
	struct scenery scenery = scenery_of(paint);
	struct rect clip = scene_clip(paint->scene, paint->area);
	scene_checker(paint->scene, rect_inset(scenery.field, -scenery.cell, -scenery.cell),
		      scenery.cell, palette->backdrop,
		      colour_mix(palette->backdrop, palette->muted, 7));
	scene_unclip(paint->scene, clip);
}

/* It comes up from left to right, which also keeps its cost out of the program's first frame. */
void paint_scenery(struct paint *paint, const struct rect taken[], int count)
{
	struct scenery scenery = scenery_of(paint);
	scenery.taken = taken;
	scenery.taken_count = count;
	int grown =
		paint_phase(paint, paint->view->since + GROWTH_DELAY_MS * MILLISECOND, GROWTH_MS);
	for (struct point at = {0, 0}; at.y < scenery.rows; at.y++) {
		for (at.x = 0; at.x < scenery.columns * grown / UNIT; at.x++) {
			char prop = prop_at(&scenery, at);
			if (prop)
				paint_prop(paint, &scenery, at, prop);
		}
	}
}

void paint_horizon(struct paint *paint)
{
	const struct palette *palette = paint->palette;
	if (palette->scenery == SCENERY_MEADOW)
		return;
	struct icon hills = {colour_mix(palette->backdrop, palette->card, 110),
			     colour_mix(palette->backdrop, palette->card, 220),
			     palette->scenery == SCENERY_FROST};
	struct rect screen = paint->screen;
	paint_icon(paint, rect_cut(&screen, DIR_DOWN, screen.width / HORIZON_ASPECT), draw_horizon,
		   hills);
}
