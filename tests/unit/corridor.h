/* A level that plays itself, for the tests of what a box stores. */
#pragma once

#include "user.h"

#define STATE ".local/state/kmsnake"
#define DAY INT64_C(86400)
#define SATURDAY INT64_C(1798891200) /* 2027-01-02 12:00 UTC */

/* Going straight on earns 210 points in 22 steps of half a second. */
struct level *corridor(void);
/* Starts the program with it as `level`, and goes to the title. */
void corridor_start(const char *flags);
/* From the title into a game; from a game back to the title; and both. */
void corridor_begin(void);
void corridor_leave(void);
void corridor_play(void);
/* Stores a game of that many foods, whose initials and time are `number`. */
void corridor_store(const struct level *level, int foods, int number);

/* All that is on disk, each as SET:INITIALS=POINTS. */
const char *stored_scores(void);
struct session *user_session(void);
const char *user_focused_label(void);
