#include "struggle.h"

enum { ALL_WAYS = (1 << DIR_NONE) - 1 };

static struct steerer *steerer_of(struct struggle *struggle, uint64_t device)
{
	for (int i = 0; i < STEERERS_KEPT; i++)
		if (struggle->steerers[i].device == device)
			return &struggle->steerers[i];
	struct steerer *oldest = &struggle->steerers[struggle->next_steerer];
	struggle->next_steerer = (struggle->next_steerer + 1) % STEERERS_KEPT;
	*oldest = (struct steerer){device, 0};
	return oldest;
}

/* One way of an axis may be a mat's middle square. Two are a stick, and a key needs no proof. */
static bool is_known_to_steer(struct struggle *struggle, const struct action *action)
{
	struct steerer *steerer = steerer_of(struggle, action->controller.device);
	if (action->kind == ACTION_STEER)
		steerer->ways |= action->control.sign ? 1U << action->direction : ALL_WAYS;
	return __builtin_popcount(steerer->ways) > 1;
}

static bool was_tried(const struct struggle *struggle, struct control control)
{
	for (int i = 0; i < struggle->tries; i++)
		if (control_equal(struggle->tried[i], control))
			return true;
	return false;
}

static bool is_pads_try(const struct action *action)
{
	if (action->kind == ACTION_AXIS)
		return action->is_stick;
	return action->kind == ACTION_CONFIRM || action->kind == ACTION_BACK ||
	       action->kind == ACTION_PAUSE || action->kind == ACTION_BUTTON;
}

bool struggle_note(struct struggle *struggle, const struct action *action, bool on_title)
{
	if (action->kind == ACTION_HOLD || action->kind == ACTION_RELEASE)
		return false;
	bool is_unproved_pad = !is_known_to_steer(struggle, action) &&
			       action->device_kind == DEVICE_GAMEPAD && action->model;
	/* Some pads and boards pass for keyboards, and send letters. */
	bool is_dead_key = action->kind == ACTION_KEY && on_title && action->model;
	if (struggle->device != action->controller.device || !(is_unproved_pad || is_dead_key))
		struggle->tries = 0;
	struggle->device = action->controller.device;
	if (!is_dead_key && !(is_unproved_pad && is_pads_try(action)))
		return false;
	if (struggle->tries < STRUGGLE_TRIES &&
	    (is_dead_key || !was_tried(struggle, action->control)))
		struggle->tried[struggle->tries++] = action->control;
	return struggle->tries == STRUGGLE_TRIES;
}
