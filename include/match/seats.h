/* Who plays which snake. */
#pragma once

#include "base/action.h"
#include "game/pilot.h"

struct seat {
	bool is_bot;
	enum skill skill;
	bool claimed; /* a person's seat goes to the first free controller that is pressed */
	bool absent;  /* its device is unplugged or asleep */
	bool excused; /* the others have chosen to go on without it */
	struct controller controller;
	enum device_kind device_kind;
	int points, earned; /* in the rounds before this one, and in this one */
};

static inline int seat_total(const struct seat *seat)
{
	return seat->points + seat->earned;
}

/* A saved match remembers whose it was, and they have yet to press. */
static inline bool seat_is_reserved(const struct seat *seat)
{
	return !seat->claimed && seat->controller.device;
}

/* People sit first. */
struct seats {
	int count;
	struct seat seats[SNAKES_MAX];
};

/* Unclaimed seats for the people, then the bots with their skills in order. */
void seats_init(struct seats *seats, int people, int bots, const enum skill skills[]);

int seats_people(const struct seats *seats);

/* The seat that this controller holds, or NOBODY. */
int seats_find(const struct seats *seats, struct controller controller);

bool seats_are_reserved_for(const struct seats *seats, const struct action *action);

/* As seats_find() for whoever pressed, or else the seat of the other side of their device: two who
 * share a keyboard share its Esc. */
int seats_find_sharing(const struct seats *seats, const struct action *action);

/* Makes it the seat of whoever pressed. */
void seat_take(struct seat *seat, const struct action *action);

/* The seat that the action is for: its controller's, else an unclaimed or absent one, which it
 * takes. With one person at the game, every controller is theirs, but for a second pad against
 * bots. NOBODY if there is none. */
int seats_claim(struct seats *seats, const struct action *action);

/* Returns whether anyone sat on that device. */
bool seats_set_absent(struct seats *seats, uint64_t device, bool absent);

/* The first absent seat, or NOBODY. */
int seats_first_absent(const struct seats *seats);

/* "P1", or "Bot 3". */
const char *seat_name(bool is_bot, int index);

static inline const char *seats_name(const struct seats *seats, int index)
{
	return seat_name(seats->seats[index].is_bot, index);
}
