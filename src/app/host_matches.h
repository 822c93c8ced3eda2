/* Has jobs save, list and verify the recent matches, and keep the game to be continued. */
#pragma once

#include "ui/match_host.h"

struct host_matches {
	int listings; /* under way */
	struct match_list *list;
	int number; /* of the one that has been fetched */
	struct match_record fetched;
};

struct host;

extern const struct match_host match_calls;

/* After the jobs have ended. */
void host_matches_finish(struct host *host);
/* Fills an empty record. */
bool match_load_file(struct match_record *record, const char *path, struct error *error);
