#include "axes.h"

#include <stdlib.h>

enum {
	FULL = 1000,
	SWITCHED = 990, /* as far as a switch goes, and further than a round stick's diagonal */
	PRESS = 600,
	RELEASE = 400,
	CENTRED = 200,
	LEAD = 120, /* by which a stick's other axis must be stronger to take over */
};

static int position_of(const struct axis *axis, int32_t value)
{
	int64_t span = (int64_t)axis->maximum - axis->minimum;
	if (span <= 0)
		return 0;
	int64_t position = (2 * ((int64_t)value - axis->minimum) - span) * FULL / span;
	return position > FULL ? FULL : position < -FULL ? -FULL : (int)position;
}

static int way_of(int position, int threshold)
{
	return (position >= threshold) - (position <= -threshold);
}

void axes_init(struct axes *axes, const struct libevdev *evdev)
{
	*axes = (struct axes){0};
	for (unsigned code = 0; code < ABS_MISC; code++) {
		struct axis *axis = &axes->axis[code];
		axis->minimum = libevdev_get_abs_minimum(evdev, code);
		axis->maximum = libevdev_get_abs_maximum(evdev, code);
		int position = position_of(axis, libevdev_get_event_value(evdev, EV_ABS, code));
		axis->rest = way_of(position, PRESS);
	}
}

int axes_move(struct axes *axes, unsigned code, int32_t value)
{
	if (code >= ABS_MISC)
		return 0;
	struct axis *axis = &axes->axis[code];
	axis->position = position_of(axis, value);
	if (!axis->reported && abs(axis->position) < CENTRED)
		axis->rest = 0;
	axis->reported = true;
	int released = axis->pressed * axis->position < RELEASE ? axis->pressed : 0;
	axis->pressed -= released;
	axes->moved = true;
	return released;
}

static bool steers(const struct layout *layout, unsigned code)
{
	return layout->axes[code][0].kind == ACTION_STEER;
}

/* The other axis of the same stick, or NULL. */
static struct axis *partner_of(struct axes *axes, const struct layout *layout, unsigned code)
{
	unsigned other = layout->partners[code];
	return other != code && steers(layout, code) == steers(layout, other) ? &axes->axis[other]
									      : NULL;
}

bool axes_is_stick(const struct axes *axes, const struct layout *layout, struct control control)
{
	return !axes->axis[control.code].rest ||
	       (steers(layout, control.code) && !layout_meaning(layout, control).may_be_pedal);
}

struct meaning axes_meaning(const struct axes *axes, const struct layout *layout,
			    struct control control)
{
	struct meaning meaning = layout_meaning(layout, control);
	const struct axis *axis = &axes->axis[control.code];
	const struct axis *partner = &axes->axis[layout->partners[control.code]];
	bool went_two_ways = axis->has_gone[control.sign < 0] ||
			     (partner != axis && (partner->has_gone[0] || partner->has_gone[1]));
	if ((meaning.may_be_pedal && axis->rest) || (meaning.may_be_switch && !went_two_ways)) {
		meaning.kind = ACTION_AXIS;
		meaning.direction = DIR_NONE;
	}
	return meaning;
}

/* A d-pad's two axes are separate switches. Of an analogue stick's, the stronger wins. */
static bool takes_over(const struct axis *axis, struct axis *partner)
{
	if (!partner)
		return true;
	int lead = abs(axis->position) - abs(partner->position);
	if (lead >= LEAD)
		partner->pressed = 0;
	return abs(axis->position) >= SWITCHED || (lead >= 0 && !partner->pressed);
}

int axes_decide(struct axes *axes, const struct layout *layout, struct control presses[ABS_MISC])
{
	int count = 0;
	for (uint16_t code = 0; axes->moved && code < ABS_MISC; code++) {
		struct axis *axis = &axes->axis[code];
		int way = way_of(axis->position, PRESS);
		if (!way || axis->pressed || !takes_over(axis, partner_of(axes, layout, code)))
			continue;
		axis->pressed = way;
		axis->has_gone[way > 0] = true;
		struct control control = {code, (int8_t)way};
		if (way != axis->rest || axes_meaning(axes, layout, control).kind != ACTION_AXIS)
			presses[count++] = control;
	}
	axes->moved = false;
	return count;
}
