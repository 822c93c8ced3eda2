/* Counts people's games and coins, and has jobs add them to the stored ones. */
#pragma once

#include "store/counts.h"
#include "ui/ui.h"

/* Days that wait for a disk that fails. Any more count as the unknown one. */
enum { UNWRITTEN_DAYS_MAX = 64 };

struct host_counts {
	/* Of the round that stepped last. */
	uint32_t step;
	nanos played;

	struct unwritten {
		int count;
		struct day_counts days[UNWRITTEN_DAYS_MAX + 1];
	} unwritten;
	bool has_failed;

	int fetches; /* under way */
	struct day_list fetched;
};

struct host;

void host_counts_init(struct ui_host *calls);
/* After the jobs have ended. Tries once more to write what is left. */
void host_counts_finish(struct host *host);
void host_counts_note_step(struct host *host, const struct game *game);
