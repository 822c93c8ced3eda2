/* What the host does for the recent matches, and for a game that is to be continued. Every call
 * gets ui_host.context. */
#pragma once

#include "base/system.h"
#include "match/record.h"

enum { MATCHES_KEPT = 20 };

struct match_summary {
	int number;
	struct local_time played; /* zero if the clock could not be trusted */
	struct rules rules;	  /* these three of its last round */
	struct seats seats;
	char level[LEVEL_NAME_SIZE];
};

/* The latest first. */
struct match_list {
	int count;
	struct match_summary matches[MATCHES_KEPT];
};

struct match_host {
	/* Takes the text of a match's file over. */
	void (*save)(void *context, char *text);
	/* ui_scores_changed() follows. What it brings is NULL until then, and lasts until the next.
	 */
	void (*fetch_list)(void *context);
	const struct match_list *(*fetched_list)(void *context);
	/* Reads and verifies one. A failure is shown as a notice. */
	void (*fetch)(void *context, int number);
	/* Hands that over once it has come, and otherwise returns false. */
	bool (*take)(void *context, int number, struct match_record *record);

	/* Takes the text of a struct saved_game over; NULL removes it. */
	void (*save_game)(void *context, char *text);
	bool (*has_game)(void *context);
	/* Answered by ui_game_loaded(), perhaps before it returns. */
	void (*fetch_game)(void *context);
};
