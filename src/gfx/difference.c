#include "difference.h"

#include "veil.h"

static void add_patch(struct difference *difference, struct patch patch)
{
	if (difference->patch_count < PATCHES_MAX)
		difference->patches[difference->patch_count++] = patch;
	else
		tiles_add(&difference->tiles, patch.place);
}

void difference_add_veil_cell(struct difference *difference, const struct scene *scene,
			      const struct command *veil, int cell)
{
	struct rect area = command_cell_shown(veil, cell), clutter, bare[DIR_NONE];
	if (rect_is_empty(area))
		return;
	colour plain = veil_plain_colour(scene, veil, cell, area, &clutter);
	veil_add_clutter_above(scene, veil, area, &clutter);
	tiles_add(&difference->tiles, clutter);
	for (int i = 0, count = rect_beyond(area, clutter, bare); i < count; i++)
		add_patch(difference, (struct patch){bare[i], plain});
}

void difference_add_all(struct difference *difference, const struct difference *later)
{
	tiles_add_all(&difference->tiles, &later->tiles);
	for (int i = 0; i < later->patch_count; i++)
		add_patch(difference, later->patches[i]);
}

void difference_mark_patches(const struct difference *difference, struct tiles *tiles)
{
	for (int i = 0; i < difference->patch_count; i++)
		tiles_add(tiles, difference->patches[i].place);
}
