#include "match/seats.h"

#include "base/language.h"

#include <assert.h>

void seats_init(struct seats *seats, int people, int bots, const enum skill skills[])
{
	assert(people >= 0 && bots >= 0 && people + bots <= SNAKES_MAX);
	*seats = (struct seats){.count = people + bots};
	for (int i = 0; i < bots; i++)
		seats->seats[people + i] = (struct seat){.is_bot = true, .skill = skills[i]};
}

int seats_people(const struct seats *seats)
{
	int people = 0;
	while (people < seats->count && !seats->seats[people].is_bot)
		people++;
	return people;
}

int seats_find(const struct seats *seats, struct controller controller)
{
	for (int i = 0; i < seats->count; i++)
		if (seats->seats[i].claimed &&
		    controller_equal(seats->seats[i].controller, controller))
			return i;
	return NOBODY;
}

static int find_reserved(const struct seats *seats, struct controller controller)
{
	for (int i = 0; i < seats_people(seats); i++)
		if (seat_is_reserved(&seats->seats[i]) &&
		    controller_equal(seats->seats[i].controller, controller))
			return i;
	return NOBODY;
}

static bool has_place(const struct seats *seats, struct controller controller)
{
	return seats_find(seats, controller) != NOBODY ||
	       find_reserved(seats, controller) != NOBODY;
}

static bool has_blank_seat(const struct seats *seats)
{
	for (int i = 0; i < seats_people(seats); i++)
		if (!seats->seats[i].claimed && !seat_is_reserved(&seats->seats[i]))
			return true;
	return false;
}

/* Enter is from someone on WASD, unless the arrows have a seat or one is there for the taking. */
static struct controller presser(const struct seats *seats, const struct action *action)
{
	struct controller other_side = {action->controller.device, !action->controller.side};
	bool is_shared = action->device_kind == DEVICE_KEYBOARD && action->kind == ACTION_CONFIRM &&
			 !has_place(seats, action->controller) && has_place(seats, other_side) &&
			 !has_blank_seat(seats);
	return is_shared ? other_side : action->controller;
}

bool seats_are_reserved_for(const struct seats *seats, const struct action *action)
{
	return find_reserved(seats, presser(seats, action)) != NOBODY;
}

/* A pad that comes back on another port has a new identity, but is still a pad with no seat. */
static int find_abandoned(const struct seats *seats, const struct action *action)
{
	int found = NOBODY;
	for (int i = seats->count - 1; i >= 0; i--) {
		const struct seat *seat = &seats->seats[i];
		if (seat->claimed && seat->controller.device == action->controller.device)
			return NOBODY;
		if (seat->absent && seat->device_kind == action->device_kind)
			found = i;
	}
	return found;
}

/* Against bots, it is a friend's who waits to join. */
static bool is_spare_pad(const struct seats *seats, const struct action *action)
{
	const struct seat *seat = &seats->seats[0];
	return seats->count > 1 && seat->claimed && !seat->absent &&
	       seat->device_kind == DEVICE_GAMEPAD && action->device_kind == DEVICE_GAMEPAD;
}

static int find_open(const struct seats *seats, const struct action *action)
{
	int people = seats_people(seats);
	if (people == 1)
		return is_spare_pad(seats, action) ? NOBODY : 0;
	int reserved = find_reserved(seats, action->controller);
	if (reserved != NOBODY)
		return reserved;
	/* A device's second side looks at the second seat first, so that WASD is P2. */
	for (int i = 0; i < people; i++) {
		int index = (action->controller.side + i) % people;
		if (!seats->seats[index].claimed)
			return index;
	}
	return find_abandoned(seats, action);
}

void seat_take(struct seat *seat, const struct action *action)
{
	seat->claimed = true;
	seat->is_bot = seat->absent = false;
	seat->controller = action->controller;
	seat->device_kind = action->device_kind;
}

int seats_find_sharing(const struct seats *seats, const struct action *action)
{
	struct controller other_side = {action->controller.device, !action->controller.side};
	int index = seats_find(seats, action->controller);
	return index != NOBODY ? index : seats_find(seats, other_side);
}

int seats_claim(struct seats *seats, const struct action *action)
{
	struct action press = *action;
	press.controller = presser(seats, action);
	int index = seats_find(seats, press.controller);
	if (index == NOBODY)
		index = find_open(seats, &press);
	if (index != NOBODY)
		seat_take(&seats->seats[index], &press);
	return index;
}

bool seats_set_absent(struct seats *seats, uint64_t device, bool absent)
{
	bool found = false;
	for (int i = 0; i < seats->count; i++) {
		struct seat *seat = &seats->seats[i];
		if (seat->claimed && seat->controller.device == device) {
			seat->absent = absent;
			seat->excused = false;
			found = true;
		}
	}
	return found;
}

int seats_first_absent(const struct seats *seats)
{
	for (int i = 0; i < seats->count; i++)
		if (seats->seats[i].absent)
			return i;
	return NOBODY;
}

const char *seat_name(bool is_bot, int index)
{
	static const char *const names[2][SNAKES_MAX] = {
		{N_("P1"), N_("P2"), N_("P3"), N_("P4")},
		{N_("Bot 1"), N_("Bot 2"), N_("Bot 3"), N_("Bot 4")}};
	return _(names[is_bot][index]);
}
