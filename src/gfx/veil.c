#include "veil.h"

#include "bitmap.h"

static void add_clutter(struct rect *clutter, const struct command *command, struct rect area)
{
	area = rect_intersection(area, command->bounds);
	bool has_ink = !command->mosaic;
	struct rect cells = has_ink ? (struct rect){0} : command_cells_in(command, area);
	for (int y = cells.y; y < rect_bottom(cells); y++)
		for (int x = cells.x; x < rect_right(cells); x++)
			has_ink |= command->mosaic->codes[y * command->mosaic->columns + x] != 0;
	if (has_ink)
		*clutter = rect_is_empty(*clutter) ? area : rect_union(*clutter, area);
}

colour veil_plain_colour(const struct scene *scene, const struct command *veil, int cell,
			 struct rect area, struct rect *clutter)
{
	colour shade = colour_fade(veil->paint, veil->mosaic->codes[cell]);
	*clutter = (struct rect){area.x, area.y, 0, 0};
	if (shade >= RGB(0))
		return shade;
	for (const struct command *under = veil - 1; under > scene->commands; under--) {
		if (!command_reaches(under, area))
			continue;
		if (under->kind != COMMAND_CHECKER || !rect_covers(under->bounds, area)) {
			add_clutter(clutter, under, area);
			continue;
		}
		struct rect squares = command_cells_in(under, area);
		if (squares.width > 1 || squares.height > 1)
			break;
		uint32_t pixel = checker_colour(under, squares.x, squares.y);
		pixel_paint(&pixel, ink_of(shade), 256);
		return pixel;
	}
	*clutter = area;
	return 0;
}

void veil_add_clutter_above(const struct scene *scene, const struct command *veil, struct rect area,
			    struct rect *clutter)
{
	for (const struct command *over = veil + 1; over < scene->commands + scene->count; over++)
		if (command_reaches(over, area))
			add_clutter(clutter, over, area);
}
