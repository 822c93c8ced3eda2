/* The people in the lobby, in the order of their seats. */
#pragma once

#include "base/nanos.h"
#include "match/seats.h"

struct guest {
	bool is_ready;
	bool uses_enter; /* it joined by WASD, and has not pressed E */
	int shields;
	nanos joined_at;
};

/* Zeroed, there are none. */
struct guests {
	struct seats seats;
	struct guest guests[SNAKES_MAX];
};

/* The seat of whoever pressed, or NOBODY. */
int guests_note_press(struct guests *guests, const struct action *action);
/* Returns the new seat. */
int guests_add(struct guests *guests, const struct action *action, nanos now);
/* Those who are still at a match. */
void guests_take_seats(struct guests *guests, const struct seats *seats,
		       const int shields[SNAKES_MAX], nanos now);
/* Those after it move up. */
void guests_remove(struct guests *guests, int index);
void guests_remove_unready(struct guests *guests);
/* Whether Enter would count for one of them, and so not join. */
bool guests_hold_enter(const struct guests *guests);
int guests_count_ready(const struct guests *guests);
/* What that one plays with. */
const char *guests_controls_name(const struct guests *guests, int index);
