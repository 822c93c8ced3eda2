/* Most of a veil lies over bare chequer, where one colour does for a whole cell. */
#pragma once

#include "command.h"

/* The one colour that the commands up to `veil` give to `area`, a part of its `cell`, outside
 * `clutter`. If there is none, all of it is clutter. */
colour veil_plain_colour(const struct scene *scene, const struct command *veil, int cell,
			 struct rect area, struct rect *clutter);
/* Grows `clutter` to hold all of `area` that the commands after `veil` may paint. */
void veil_add_clutter_above(const struct scene *scene, const struct command *veil, struct rect area,
			    struct rect *clutter);
