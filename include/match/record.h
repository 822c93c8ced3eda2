/* A match as its rounds, each with the result that its moves should give. */
#pragma once

#include "game/key_value.h"
#include "game/turns.h"
#include "match/points.h"

#include <stdatomic.h>

struct round_record {
	struct level level;
	uint64_t seed, checksum;
	int steps;
	struct seats seats; /* as the moves leave them */
	struct turns turns[SNAKES_MAX];
};

/* Zeroed, it is empty and may be finished. */
struct match_record {
	int count;
	struct round_record *rounds;
	int64_t played_at; /* Unix time, or 0 */
};

void match_record_finish(struct match_record *record);
const struct round_record *match_record_last(const struct match_record *record);

/* Plays it through; false if the moves do not give the recorded points, or once *stop is set.
 * `stop` may be NULL. */
bool match_record_verify(const struct match_record *record, const atomic_bool *stop,
			 struct error *error);

/* Fills an empty record, which has a round at least; after a failure it is empty again. */
bool match_record_parse(struct match_record *record, const char *path, const char *text,
			size_t size, struct error *error);
/* For free(). */
char *match_record_print(const struct match_record *record);
