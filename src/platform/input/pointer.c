#include "pointer.h"

#include <math.h>
#include <stdlib.h>

enum {
	SWIPES_ACROSS = 24, /* thresholds in the picture's shorter side */
	COUNTS_ACROSS = 800 /* mouse counts in the same */
};

void pointer_init(struct pointer *pointer, const struct libevdev *evdev, enum pointer_role role)
{
	*pointer = (struct pointer){
		.role = role,
		.has_slots = libevdev_get_num_slots(evdev) > 0,
		.reports_late =
			role == POINTER_TOUCH && !libevdev_has_property(evdev, INPUT_PROP_DIRECT),
	};
	if (pointer->has_slots)
		pointer->slot = libevdev_get_current_slot(evdev);
	for (unsigned i = 0; i < 2; i++) {
		unsigned multi = ABS_MT_POSITION_X + i;
		if (has_axis(evdev, ABS_X + i))
			pointer->ranges[0][i] = *libevdev_get_abs_info(evdev, ABS_X + i);
		if (has_axis(evdev, multi))
			pointer->ranges[1][i] = *libevdev_get_abs_info(evdev, multi);
		/* The kernel leaves out a coordinate that equals the last touch's. */
		for (unsigned slot = 0; slot < COUNT_OF(pointer->contacts); slot++)
			pointer->contacts[slot].raw[i] =
				pointer->has_slots ? libevdev_get_slot_value(evdev, slot, multi)
						   : pointer->ranges[0][i].value;
	}
}

static void feed_finger(struct pointer *pointer, unsigned code, int32_t value)
{
	if (pointer->slot < 0 || pointer->slot >= COUNT_OF(pointer->contacts))
		return;
	struct contact *contact = &pointer->contacts[pointer->slot];
	if (code == ABS_MT_TRACKING_ID) {
		contact->lifted |= value != contact->id;
		contact->id = value;
		pointer->tracked = pointer->has_slots;
		contact->down = pointer->has_slots ? value >= 0 : contact->down;
	} else if (code == ABS_MT_POSITION_X || code == ABS_MT_POSITION_Y) {
		pointer->multi = true;
		contact->raw[code - ABS_MT_POSITION_X] = value;
		contact->down |= !pointer->has_slots;
	}
}

static void feed_absolute(struct pointer *pointer, unsigned code, int32_t value)
{
	pointer->sampled = true;
	if (code == ABS_MT_SLOT)
		pointer->slot = value;
	else if (code > ABS_Y)
		feed_finger(pointer, code, value);
	else if (!pointer->multi)
		pointer->contacts[0].raw[code] = value;
}

/* A panel without slots lists its fingers in no fixed order, so only the first is followed. An
 * empty list means that none is down. */
static void end_listed_finger(struct pointer *pointer)
{
	if (pointer->slot == 0 && !pointer->sampled)
		pointer->contacts[0].down = false;
	pointer->slot = -1;
	pointer->listed++;
}

void pointer_press(struct pointer *pointer, uint16_t button, bool down)
{
	if (pointer->tracked)
		return;
	pointer->button = button;
	pointer->contacts[0].down = down;
	pointer->contacts[0].lifted |= !down;
}

void pointer_feed(struct pointer *pointer, const struct input_event *event)
{
	if (pointer->role == POINTER_MOUSE) {
		if (event->type == EV_REL && event->code <= REL_Y)
			pointer->moved[event->code] += (float)event->value;
	} else if (event->type == EV_ABS) {
		feed_absolute(pointer, event->code, event->value);
	} else if (event->type == EV_SYN && event->code == SYN_MT_REPORT && !pointer->has_slots) {
		end_listed_finger(pointer);
	}
}

static float fraction_of(const struct input_absinfo *range, int32_t value)
{
	return ((float)value - (float)range->minimum + 0.5F) /
	       ((float)range->maximum - (float)range->minimum + 1);
}

static float clamp_float(float value, float low, float high)
{
	return fmaxf(fminf(value, high), low);
}

static int pixel_of(float position, int size)
{
	return (int)clamp_float(position, 0, (float)(size - 1));
}

static struct point locate(const struct pointer *pointer, const struct contact *contact,
			   const struct picture *picture)
{
	static const float identity[6] = {1, 0, 0, 0, 1, 0};
	const float *matrix = pointer->role == POINTER_TOUCH ? picture->calibration : identity;
	float raw_x = fraction_of(&pointer->ranges[pointer->multi][0], contact->raw[0]);
	float raw_y = fraction_of(&pointer->ranges[pointer->multi][1], contact->raw[1]);
	float x = matrix[0] * raw_x + matrix[1] * raw_y + matrix[2];
	float y = matrix[3] * raw_x + matrix[4] * raw_y + matrix[5];
	for (int turned = 0; turned < picture->rotation; turned += 90) {
		float across = x;
		x = y;
		y = 1 - across;
	}
	return (struct point){pixel_of(x * (float)picture->size.x, picture->size.x),
			      pixel_of(y * (float)picture->size.y, picture->size.y)};
}

static int shorter_side(const struct picture *picture)
{
	return min_int(picture->size.x, picture->size.y);
}

/* Moves a mouse along one axis and returns its pixel. The picture's edge stops the pointer but
 * not a drag, so the stroke's anchor is pushed back by what was cut off. */
static int move_mouse(struct pointer *pointer, int axis, float speed, int size, int *anchor)
{
	float half = (float)size / 2;
	float wanted = pointer->offset[axis] + pointer->moved[axis] * speed;
	float cut = truncf(wanted - clamp_float(wanted, -half, half));
	pointer->offset[axis] = wanted - cut;
	if (pointer->contacts[0].was_down)
		*anchor -= (int)clamp_float(cut, -half, half);
	pointer->moved[axis] = 0;
	return pixel_of(half + pointer->offset[axis], size);
}

static struct point locate_mouse(struct pointer *pointer, const struct picture *picture)
{
	float speed = (float)shorter_side(picture) / COUNTS_ACROSS;
	struct point *anchor = &pointer->contacts[0].anchor;
	return (struct point){move_mouse(pointer, 0, speed, picture->size.x, &anchor->x),
			      move_mouse(pointer, 1, speed, picture->size.y, &anchor->y)};
}

/* The new direction of a stroke that has reached `at`, or DIR_NONE. */
static enum direction follow_stroke(struct contact *contact, struct point at, int threshold)
{
	int dx = at.x - contact->anchor.x, dy = at.y - contact->anchor.y;
	int major = max_int(abs(dx), abs(dy)), minor = min_int(abs(dx), abs(dy));
	if (major < threshold)
		return DIR_NONE;
	contact->anchor = at;
	enum direction horizontal = dx > 0 ? DIR_RIGHT : DIR_LEFT;
	enum direction vertical = dy > 0 ? DIR_DOWN : DIR_UP;
	enum direction direction = abs(dx) == major ? horizontal : vertical;
	/* A slanting stroke is one swipe: a corner has to be a clear one. */
	bool goes_on = contact->swiped == horizontal || contact->swiped == vertical;
	if (direction == contact->swiped || (goes_on && 2 * major < 3 * minor))
		return DIR_NONE;
	return contact->swiped = direction;
}

static void end_stroke(struct contact *contact, struct action action, const struct picture *picture,
		       struct report *report)
{
	struct rect whole = {0, 0, picture->size.x, picture->size.y};
	action.kind = ACTION_TAP;
	action.at = contact->start;
	/* The picture may have shrunk since. */
	if (contact->swiped == DIR_NONE && rect_contains(whole, contact->start))
		report_add(report, action);
	contact->was_down = false;
}

static void follow_contact(const struct pointer *pointer, struct contact *contact,
			   struct action action, const struct picture *picture,
			   struct report *report)
{
	if (contact->was_down && (contact->lifted || !contact->down))
		end_stroke(contact, action, picture, report);
	if (contact->down && !(contact->was_down && contact->placed)) {
		contact->start = contact->anchor = action.at;
		contact->swiped = DIR_NONE;
		contact->placed = pointer->sampled || !pointer->reports_late;
	} else if (contact->down && pointer->listed != pointer->listed_before) {
		contact->anchor = action.at; /* another finger may be first in the list now */
	} else if (contact->down) {
		int threshold = max_int(shorter_side(picture) / SWIPES_ACROSS, 1);
		action.kind = ACTION_STEER;
		action.control = (struct control){0};
		action.direction = follow_stroke(contact, action.at, threshold);
		if (action.direction != DIR_NONE)
			report_add(report, action);
	}
	contact->was_down = contact->down;
	contact->lifted = false;
}

static void decide_mouse(struct pointer *pointer, const struct picture *picture,
			 struct report *report)
{
	bool moved = pointer->sampled || pointer->moved[0] != 0 || pointer->moved[1] != 0;
	struct action action = {.kind = ACTION_POINT, .device_kind = DEVICE_MOUSE};
	action.at = pointer->role == POINTER_MOUSE ? locate_mouse(pointer, picture)
						   : locate(pointer, pointer->contacts, picture);
	if (moved && (action.at.x != pointer->shown.x || action.at.y != pointer->shown.y)) {
		pointer->shown = action.at;
		report_add(report, action);
	}
	action.control.code = pointer->button;
	follow_contact(pointer, pointer->contacts, action, picture, report);
}

static void decide_touch(struct pointer *pointer, const struct picture *picture,
			 struct report *report)
{
	for (int i = 0; i < COUNT_OF(pointer->contacts); i++) {
		struct contact *contact = &pointer->contacts[i];
		if (!contact->down && !contact->was_down)
			continue;
		struct action action = {.at = locate(pointer, contact, picture),
					.device_kind = DEVICE_TOUCH};
		follow_contact(pointer, contact, action, picture, report);
	}
}

void pointer_decide(struct pointer *pointer, const struct picture *picture, struct report *report)
{
	if (pointer->role == POINTER_TOUCH)
		decide_touch(pointer, picture, report);
	else
		decide_mouse(pointer, picture, report);
	pointer->sampled = false;
	pointer->listed_before = pointer->listed;
	pointer->listed = 0;
	if (!pointer->has_slots)
		pointer->slot = 0;
}
