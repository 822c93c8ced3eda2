/* What tables and scores are called. An id is TABLE-GAME. */
#pragma once

#include "game/score.h"

/* From the map and the rules, a daily level's date and a tournament's seed. It is the same in
 * every version. */
void table_name(char name[SCORE_ID_SIZE], const struct level *level);
/* The date in a daily table's name or in one of its ids, or 0. */
int table_date(const char *name);
/* A name or an id without any date, which the files in a table need not all bear out. */
const char *table_undated(const char *name);
int table_places(const char *name);
/* The one in use that an id names. */
struct table_id table_of_score(const char *id);
/* An id for the game. `salt` keeps equal games apart. */
void score_name(char id[SCORE_ID_SIZE], const struct replay *replay, uint64_t salt);
