/* Up to four people at the screens of user.h. */
#pragma once

#include "user.h"

/* In the order in which they join. */
extern const int party_devices[SNAKES_MAX];

/* Installs the level Lanes. Left alone on it, P1 hits the wall in step 3, P2 in step 5 and P3 in
 * step 7; P4 lasts longer. */
void party_add_lanes(void);
/* Starts the program with that level, and has so many join. */
void party_open_lobby(const char *flags, int people);
/* Confirm, or for KEYBOARD_WASD its E. */
void party_press(int device);
/* Steps that row on until it shows the value. */
void party_select(int device, const char *label, const char *value);
void party_get_ready(int people);
/* The same, and waits for the countdown. */
void party_start(int people);
/* All of that, for the game of that name. */
void party_start_on_lanes(const char *game, int people);
void party_play_next_round(void);

const struct view_seat *party_seat(int index);
const char *party_heading(void);
/* Of each seat: "0 3 6". */
const char *party_points(void);
