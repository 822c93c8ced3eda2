/* Finds where one scene differs from the last, by the hashes of their commands. */
#pragma once

#include "compose.h"
#include "difference.h"

/* What is remembered of the last scene. Starts zeroed. */
struct history {
	int count, capacity;
	struct trace {
		uint64_t hash, grid, revision;
		struct rect bounds, ink;
		bool scrolls, is_veil;
		int partner; /* among those of the scene before; -1 if it is new */
	} * traces, *spare;
	struct tiles inked; /* where the commands that scroll drew anything that shows */
};

/* Forgets the last scene, and prepares for ones of that size. */
void history_reset(struct history *history, struct point size);
void history_finish(struct history *history);

/* Adds the tiles in which the scene last given has anything over its ground. */
void history_mark_covered(const struct history *history, const struct scene *scene,
			  struct tiles *covered);
/* Adds to `changed` all that may differ, and remembers `scene`, which has the same size. Each
 * command's bounds shrink to its ink, so that no more is painted again than it covers. */
void history_advance(struct history *history, struct scene *scene, struct composer *composer,
		     struct difference *changed);
