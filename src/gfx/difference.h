/* Where one picture differs from a later one: tiles to compose, and patches of one colour that go
 * straight to the surface. */
#pragma once

#include "command.h"
#include "tiles.h"

enum { PATCHES_MAX = 512 };

/* The patches are to be painted first, and in order. */
struct difference {
	struct tiles tiles;
	int patch_count;
	struct patch {
		struct rect place;
		colour paint;
	} patches[PATCHES_MAX];
};

/* Adds a cell of the scene's `veil`: patches where it is plain, and tiles elsewhere. */
void difference_add_veil_cell(struct difference *difference, const struct scene *scene,
			      const struct command *veil, int cell);
void difference_add_all(struct difference *difference, const struct difference *later);
/* Adds the tiles under the patches to `tiles`. */
void difference_mark_patches(const struct difference *difference, struct tiles *tiles);

static inline bool difference_is_empty(const struct difference *difference)
{
	return !difference->patch_count && tiles_are_empty(&difference->tiles);
}
