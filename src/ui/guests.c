#include "guests.h"

#include "base/language.h"

#include <assert.h>
#include <string.h>

/* Someone on WASD may well reach for Enter. A friend on the arrows can still join with those. */
int guests_note_press(struct guests *guests, const struct action *action)
{
	int own = seats_find(&guests->seats, action->controller);
	int sharer = seats_find_sharing(&guests->seats, action);
	if (action->kind == ACTION_STEER || sharer == NOBODY)
		return own;
	guests->guests[sharer].uses_enter &= own == NOBODY;
	return guests->guests[sharer].uses_enter ? sharer : own;
}

int guests_add(struct guests *guests, const struct action *action, nanos now)
{
	int index = guests->seats.count++;
	assert(index < SNAKES_MAX);
	seat_take(&guests->seats.seats[index], action);
	guests->guests[index].uses_enter = action->kind == ACTION_STEER &&
					   action->device_kind == DEVICE_KEYBOARD &&
					   action->controller.side;
	guests->guests[index].joined_at = now;
	return index;
}

void guests_take_seats(struct guests *guests, const struct seats *seats,
		       const int shields[SNAKES_MAX], nanos now)
{
	for (int i = 0; i < seats->count; i++) {
		const struct seat *seat = &seats->seats[i];
		struct action press = {ACTION_CONFIRM, .device_kind = seat->device_kind,
				       .controller = seat->controller};
		if (seat->claimed && !seat->absent)
			guests->guests[guests_add(guests, &press, now)].shields = shields[i];
	}
}

void guests_remove(struct guests *guests, int index)
{
	struct seats *seats = &guests->seats;
	size_t after = (size_t)(--seats->count - index);
	memmove(&seats->seats[index], &seats->seats[index + 1], after * sizeof(struct seat));
	memmove(&guests->guests[index], &guests->guests[index + 1], after * sizeof(struct guest));
	guests->guests[seats->count] = (struct guest){0};
}

void guests_remove_unready(struct guests *guests)
{
	for (int i = guests->seats.count - 1; i >= 0; i--)
		if (!guests->guests[i].is_ready)
			guests_remove(guests, i);
}

bool guests_hold_enter(const struct guests *guests)
{
	for (int i = 0; i < guests->seats.count; i++) {
		struct controller arrows = {guests->seats.seats[i].controller.device, 0};
		if (guests->guests[i].uses_enter && seats_find(&guests->seats, arrows) == NOBODY)
			return true;
	}
	return false;
}

int guests_count_ready(const struct guests *guests)
{
	int count = 0;
	for (int i = 0; i < guests->seats.count; i++)
		count += guests->guests[i].is_ready;
	return count;
}

const char *guests_controls_name(const struct guests *guests, int index)
{
	static const char *const names[] = {
		[DEVICE_KEYBOARD] = N_("Arrows"), [DEVICE_GAMEPAD] = N_("Gamepad"),
		[DEVICE_REMOTE] = N_("Remote"),	  [DEVICE_TOUCH] = N_("Touch"),
		[DEVICE_MOUSE] = N_("Mouse"),
	};
	const struct seat *seat = &guests->seats.seats[index];
	if (seat->device_kind == DEVICE_KEYBOARD && seat->controller.side)
		return _("WASD + E");
	return _(names[seat->device_kind]);
}
