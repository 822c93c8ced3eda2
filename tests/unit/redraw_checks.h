/* Drawing only what changed must give the pixels of drawing everything. */
#pragma once

#include "buffers.h"

#include "base/rng.h"

/* `upright` is unrotated and 32 bits deep. */
void assert_same_picture(const struct buffers *buffers, const struct buffers *upright);
/* Shows the buffers' scene, now and then after a mishap, and compares it with the same drawn
 * afresh: from `view` by a new painter, or without one from the scene itself. */
void check_frame(struct buffers *buffers, const struct view *view, struct rng *rng);
