/* A public box on a made-up clock: the real screens, painter and stored files. Each boot is a
 * process, so that a power cut is a real one. */
#pragma once

#include "app/host.h"

#define MINUTE (60 * SECOND)
#define HOUR (60 * MINUTE)
#define DAY (24 * HOUR)

enum { PRICE = 2, SCORES_MAX = 100000, DAYS_MAX = 4096 };

/* What outlasts a boot, in memory that all the processes share. */
struct world {
	const char *state_dir;
	struct rng rng;
	nanos now;	   /* since the soak began */
	nanos clock_error; /* of the box's wall clock */
	bool is_trusted;   /* that clock */
	long visitors, presses, boots, power_cuts, clock_jumps, guesses;
};

extern struct world *world;
extern struct host host;

/* Ends the soak unless it is true. */
void require(bool condition, const char *what);
/* Zeroed memory that outlasts a boot. */
void *share(size_t size);
struct local_time wall_time(void);

/* ledger.c keeps its own account of what happens, and holds the stored files to it. */

void ledger_open(void);
/* After each call to the screens. */
void ledger_watch(void);
void ledger_note_coin(void);
void ledger_check(void);
void ledger_print(void);
