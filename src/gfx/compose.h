/* Carries out a scene's commands on one small part of the picture. */
#pragma once

#include "cache.h"
#include "command.h"
#include "raster.h"

/* Starts zeroed, and then needs a cache_reset(). */
struct composer {
	struct cache cache;
	struct raster raster;
	int layers_max;
	const struct command **layers; /* that show in one part, from the top */
};

void composer_finish(struct composer *composer);

/* Outside this the command paints nothing, whatever its clip. A drawing goes into the cache. */
struct rect compose_ink(struct composer *composer, const struct scene *scene,
			const struct command *command);
/* Paints every pixel of `target`. Each comes out the same whatever part it is painted with. */
void compose(struct composer *composer, const struct scene *scene, const struct bitmap *target);
/* A cell of the ground, to read until the next call. It has no pixels if it is too large to keep.
 */
struct bitmap compose_opaque_cell(struct composer *composer, const struct command *ground,
				  uint16_t code, struct rect place);
