/* Carries out a scene's commands on one small part of the picture. */
#pragma once

#include "cache.h"
#include "command.h"
#include "raster.h"

/* Paints every pixel of `target`. Each comes out the same whatever part it is painted with. */
void compose(const struct scene *scene, struct cache *cache, struct raster *raster,
	     const struct bitmap *target);
