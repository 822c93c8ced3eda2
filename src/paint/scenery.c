/* The garden around a menu, and the land around the stage. */
#include "board.h"
#include "parts.h"

enum { CELLS_ACROSS = 18, GROUP_ROWS = 3, GROUP_COLUMNS = 6 };
enum { GROWTH_DELAY_MS = 250, GROWTH_MS = 550 };
enum { TOP = 0, LEFT = 0, BOTTOM = 1, RIGHT = 2 };

/* Props that stand together or not at all, as seen from a corner of the screen, so most are
 * mirrored. '#' is hedge, 'a' to 'c' are fruit, 'x' to 'z' stones, '*' a star, and a digit is the
 * middle of that player's snake. */
struct group {
	int corner;
	struct point from; /* in cells */
	char props[GROUP_ROWS][GROUP_COLUMNS + 1];
};

/* The first to find room in a place has it, so a plainer one may follow as a second choice. */
static const struct group groups[] = {
	{TOP | LEFT, {1, 1}, {"####", "#", "# c"}},
	{TOP | LEFT, {1, 1}, {"###", "#"}},
	{TOP | RIGHT, {1, 1}, {"###", "#"}},
	{BOTTOM | LEFT, {1, 1}, {"###", "# x", "    a"}},
	{BOTTOM | LEFT, {1, 1}, {"###", "# x"}},
	{BOTTOM | RIGHT, {1, 1}, {"###  c", "# y"}},
	{BOTTOM | RIGHT, {1, 1}, {"###", "# y"}},
	{TOP | LEFT, {10, 2}, {"1    b"}},
	{TOP | LEFT, {9, 2}, {"1"}},
	{BOTTOM | LEFT, {10, 2}, {"2    *"}},
	{BOTTOM | LEFT, {9, 2}, {"2"}},
	{TOP | LEFT, {17, 1}, {"###", "  #", "  #"}},
	{BOTTOM | LEFT, {17, 1}, {"z", " ##", " ##"}},
};

struct scenery {
	struct rect field;
	int cell, columns, rows;
	const struct group *group; /* the one in hand */
};

static struct point group_way(const struct group *group)
{
	return (struct point){group->corner & RIGHT ? -1 : 1, group->corner & BOTTOM ? -1 : 1};
}

/* `at` is the column and the row in the group's `props`. */
static struct rect scenery_cell(const struct scenery *scenery, struct point at)
{
	const struct group *group = scenery->group;
	int x = group->from.x + at.x, y = group->from.y + at.y;
	x = group->corner & RIGHT ? scenery->columns - 1 - x : x;
	y = group->corner & BOTTOM ? scenery->rows - 1 - y : y;
	return (struct rect){scenery->field.x + x * scenery->cell,
			     scenery->field.y + y * scenery->cell, scenery->cell, scenery->cell};
}

static struct rect snake_place(struct rect cell)
{
	return rect_around(rect_centre(cell), cell.width * SWATCH_WIDTH / 10,
			   cell.width * SWATCH_HEIGHT / 10);
}

static char prop_at(const struct group *group, struct point at)
{
	bool is_inside = rect_contains((struct rect){0, 0, GROUP_COLUMNS, GROUP_ROWS}, at);
	if (!is_inside || group->props[at.y][at.x] == ' ')
		return '\0';
	return group->props[at.y][at.x];
}

/* All that the group covers; or nothing, if any of it is too near something `taken`. */
static struct rect group_place(const struct scenery *scenery, const struct rect taken[], int count)
{
	struct rect whole = {0};
	for (int i = 0; i < GROUP_ROWS * GROUP_COLUMNS; i++) {
		struct point at = {i % GROUP_COLUMNS, i / GROUP_COLUMNS};
		char prop = prop_at(scenery->group, at);
		if (!prop)
			continue;
		struct rect place = scenery_cell(scenery, at);
		if (prop >= '0' && prop <= '3')
			place = snake_place(place);
		int gap = scenery->cell * 3 / 10;
		for (int j = 0; j < count; j++)
			if (rect_overlaps(rect_inset(place, -gap, -gap), taken[j]))
				return (struct rect){0};
		whole = rect_is_empty(whole) ? place : rect_union(whole, place);
	}
	return whole;
}

/* Here `at` runs as the screen does. */
static bool is_hedge(const void *group, struct point at)
{
	struct point way = group_way(group);
	return prop_at(group, (struct point){at.x * way.x, at.y * way.y}) == '#';
}

static void paint_prop(struct paint *paint, const struct scenery *scenery, struct point at,
		       char prop)
{
	struct rect place = scenery_cell(scenery, at);
	int theme = paint->view->theme;
	if (prop == '#' || prop >= 'x') {
		struct point way = group_way(scenery->group), seen = {at.x * way.x, at.y * way.y};
		struct terrain_art art = {prop == '#' ? hedge_code(is_hedge, scenery->group, seen)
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
				cell, columns, rows, .group = NULL};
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

/* As much of it as starts before `right`. */
static void paint_group(struct paint *paint, const struct scenery *scenery, int right)
{
	for (int i = 0; i < GROUP_ROWS * GROUP_COLUMNS; i++) {
		struct point at = {i % GROUP_COLUMNS, i / GROUP_COLUMNS};
		char prop = prop_at(scenery->group, at);
		if (prop && scenery_cell(scenery, at).x < right)
			paint_prop(paint, scenery, at, prop);
	}
}

/* It comes up from left to right, which also keeps its cost out of the program's first frame. */
void paint_scenery(struct paint *paint, const struct rect taken[], int count)
{
	struct scenery scenery = scenery_of(paint);
	int grown =
		paint_phase(paint, paint->view->since + GROWTH_DELAY_MS * MILLISECOND, GROWTH_MS);
	int right = scenery.field.x + scenery.columns * grown / UNIT * scenery.cell;
	struct rect planted[COUNT_OF(groups)];
	int planted_count = 0;
	for (scenery.group = groups; scenery.group < groups + COUNT_OF(groups); scenery.group++) {
		struct rect place = group_place(&scenery, taken, count);
		if (rect_is_empty(place) || !rect_covers(scenery.field, place) ||
		    rect_is_empty(group_place(&scenery, planted, planted_count)))
			continue;
		planted[planted_count++] = place;
		paint_group(paint, &scenery, right);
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
