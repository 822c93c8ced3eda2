#include "translate.h"

#include <assert.h>
#include <string.h>

void translator_init(struct translator *translator, const struct libevdev *evdev)
{
	translator->profile = profile_of(evdev);
	layout_init(&translator->layout, evdev, &translator->profile);
	translator_reset(translator, evdev);
}

void translator_bind(struct translator *translator, const struct libevdev *evdev,
		     const struct bindings *bindings)
{
	layout_init(&translator->layout, evdev, &translator->profile);
	layout_bind(&translator->layout, bindings);
}

static bool is_modifier(unsigned code)
{
	return code == KEY_LEFTCTRL || code == KEY_RIGHTCTRL || code == KEY_LEFTALT ||
	       code == KEY_RIGHTALT;
}

void translator_reset(struct translator *translator, const struct libevdev *evdev)
{
	axes_init(&translator->axes, evdev);
	pointer_init(&translator->pointer, evdev, translator->profile.pointer);
	memset(translator->down, 0, sizeof(translator->down));
	translator->report = (struct report){0};
	translator->held = 0;
	translator->lone_modifier = 0;
	translator->in_chord = false;
	for (unsigned code = 0; code <= KEY_RIGHTALT; code++)
		if (is_modifier(code) && libevdev_get_event_value(evdev, EV_KEY, code))
			translator->in_chord = true;
}

static enum device_kind device_kind_of(const struct profile *profile, struct control control)
{
	if (control.sign || key_is_pad_button(control.code) || profile->keys == KEYS_PANEL ||
	    (!profile->keys && !profile->pointer))
		return DEVICE_GAMEPAD;
	return profile->keys == KEYS_REMOTE ? DEVICE_REMOTE : DEVICE_KEYBOARD;
}

static struct action action_of(const struct translator *translator, struct control control,
			       struct meaning meaning)
{
	return (struct action){
		.kind = meaning.kind,
		.direction = meaning.direction,
		.device_kind = device_kind_of(&translator->profile, control),
		.controller.side = meaning.side,
		.control = control,
		.is_stick = control.sign &&
			    axes_is_stick(&translator->axes, &translator->layout, control),
	};
}

/* Encoders that pass for keyboards send MAME's 5 to 8, and those that pass for pads Select, which
 * on a generic one is its ninth button. A small panel with no number keys sends C. */
static bool is_coin(const struct translator *translator, struct control control,
		    struct meaning meaning)
{
	unsigned code = control.code;
	if (control.sign || meaning.bound || meaning.kind < ACTION_PAUSE)
		return false;
	return (code >= KEY_5 && code <= KEY_8) || code == BTN_SELECT || code == BTN_BASE3 ||
	       (code == KEY_C && translator->profile.lacks_digits);
}

static void press(struct translator *translator, struct control control,
		  const struct keymap *keymap)
{
	struct meaning meaning =
		control.sign ? axes_meaning(&translator->axes, &translator->layout, control)
			     : translator->layout.keys[control.code];
	struct action action = action_of(translator, control, meaning);
	if (action.device_kind == DEVICE_KEYBOARD)
		action.letter = keymap_letter(keymap, control.code);
	action.is_coin = is_coin(translator, control, meaning);
	if (meaning.heeded)
		report_add(&translator->report, action);
	if (control.sign && meaning.kind == ACTION_STEER && meaning.heeded)
		layout_rule_out_mat(&translator->layout);
}

/* Some pads send one press twice in a report, as a button and as an axis. The one that was set up
 * counts, or else the first that means something. */
static bool is_echo(const struct layout *layout, const struct action *action,
		    const struct action *other)
{
	if (action->kind == ACTION_AXIS)
		return other->kind == ACTION_AXIS ? other < action : other->kind != ACTION_RELEASE;
	if (action->kind != ACTION_STEER || other->kind != ACTION_STEER ||
	    action->controller.side != other->controller.side)
		return false;
	bool other_bound = layout_meaning(layout, other->control).bound;
	if (other_bound != layout_meaning(layout, action->control).bound)
		return other_bound;
	return other < action && other->direction == action->direction;
}

static void drop_echoes(struct report *report, const struct layout *layout)
{
	const struct report all = *report;
	report->count = 0;
	for (int i = 0; i < all.count; i++) {
		bool echo = false;
		for (int other = 0; other < all.count; other++)
			echo |= is_echo(layout, &all.actions[i], &all.actions[other]);
		if (!echo)
			report_add(report, all.actions[i]);
	}
}

static int function_key_number(unsigned code)
{
	if (code >= KEY_F1 && code <= KEY_F10)
		return (int)(code - KEY_F1) + 1;
	return code == KEY_F11 ? 11 : code == KEY_F12 ? 12 : 0;
}

static bool press_chord(struct translator *translator, unsigned code, const struct keymap *keymap)
{
	const bool *down = translator->down;
	if (!down[KEY_LEFTCTRL] && !down[KEY_RIGHTCTRL])
		return false;
	if (function_key_number(code) && (down[KEY_LEFTALT] || down[KEY_RIGHTALT])) {
		translator->report.vt = function_key_number(code);
		return true;
	}
	/* On a panel, and on whatever has its C bound, these are just two buttons. */
	if (keymap_letter(keymap, code) != 'C' || translator->profile.keys != KEYS_TYPING ||
	    translator->layout.keys[code].bound)
		return false;
	report_add(&translator->report, (struct action){.kind = ACTION_QUIT});
	return true;
}

/* An encoder's buttons are Ctrl and Alt, and many encoders pass for keyboards. So on a keyboard
 * they act when let go, and only if they were not part of a chord. */
static bool acts_on_release(const struct translator *translator, unsigned code)
{
	const struct meaning *meaning = &translator->layout.keys[code];
	return is_modifier(code) && translator->profile.keys == KEYS_TYPING &&
	       meaning->kind != ACTION_STEER;
}

static int count_modifiers(const struct translator *translator)
{
	const bool *down = translator->down;
	return down[KEY_LEFTCTRL] + down[KEY_RIGHTCTRL] + down[KEY_LEFTALT] + down[KEY_RIGHTALT];
}

static void set_held(struct translator *translator, uint16_t code)
{
	translator->held = code;
	translator->report.hold_changed = true;
}

bool translator_long_press(const struct translator *translator, struct action *action)
{
	struct meaning meaning = translator->layout.keys[translator->held];
	if (!translator->held || (meaning.kind != ACTION_CONFIRM && meaning.kind != ACTION_BUTTON))
		return false;
	meaning.kind = ACTION_LONG_PRESS;
	*action = action_of(translator, (struct control){.code = translator->held}, meaning);
	return true;
}

struct action translator_hold(struct translator *translator)
{
	assert(translator->held);
	translator->lone_modifier = 0; /* or letting go would be a press */
	struct meaning meaning = translator->layout.keys[translator->held];
	meaning.kind = ACTION_HOLD;
	meaning.direction = DIR_NONE;
	return action_of(translator, (struct control){.code = translator->held}, meaning);
}

static void key_down(struct translator *translator, uint16_t code,
		     const struct situation *situation)
{
	const struct meaning *meaning = &translator->layout.keys[code];
	bool kiosk = situation->kiosk;
	if (meaning->heeded && meaning->kind != ACTION_VOLUME && !key_is_power(code))
		set_held(translator, code);
	if (meaning->kind != ACTION_STEER)
		translator->lone_modifier = 0;
	if (key_is_power(code)) {
		if (!kiosk ||
		    ((code == KEY_POWER || code == KEY_POWER2) && translator->profile.owns_power))
			translator->report.power_key = code;
	} else if (acts_on_release(translator, code)) {
		if (count_modifiers(translator) == 1 && !translator->in_chord)
			translator->lone_modifier = code;
	} else if (kiosk || !press_chord(translator, code, &situation->keymap)) {
		press(translator, (struct control){.code = code}, &situation->keymap);
	}
	translator->in_chord = false;
}

static void feed_key(struct translator *translator, uint16_t code, int32_t value,
		     const struct situation *situation)
{
	enum { REPEAT = 2 };
	if (!code || code >= KEY_CNT)
		return;
	const struct meaning *meaning = &translator->layout.keys[code];
	if (value == REPEAT && meaning->kind == ACTION_VOLUME && meaning->direction != DIR_NONE)
		press(translator, (struct control){.code = code}, &situation->keymap);
	if (value == REPEAT || translator->down[code] == (value != 0))
		return;
	translator->down[code] = value != 0;
	if (!value && code == translator->held)
		set_held(translator, 0);
	if (meaning->kind == ACTION_TAP) {
		pointer_press(&translator->pointer, code, value);
	} else if (value) {
		key_down(translator, code, situation);
	} else if (code == translator->lone_modifier) {
		translator->lone_modifier = 0;
		press(translator, (struct control){.code = code}, &situation->keymap);
	}
}

static void feed_axis(struct translator *translator, uint16_t code, int32_t value)
{
	struct control control = {code, (int8_t)axes_move(&translator->axes, code, value)};
	if (!control.sign)
		return;
	struct meaning release = {.kind = ACTION_RELEASE, .direction = DIR_NONE};
	struct action action = action_of(translator, control, release);
	if (action.is_stick)
		report_add(&translator->report, action);
}

static void end_report(struct translator *translator, const struct situation *situation)
{
	const struct picture *picture = &situation->picture;
	struct control presses[ABS_MISC];
	int count = axes_decide(&translator->axes, &translator->layout, presses);
	for (int i = 0; i < count; i++)
		press(translator, presses[i], &situation->keymap);
	if (translator->report.count > 1)
		drop_echoes(&translator->report, &translator->layout);
	if (translator->profile.pointer && picture->size.x > 0 && picture->size.y > 0)
		pointer_decide(&translator->pointer, picture, &translator->report);
}

/* Those of a node with keys are dials, touch pads and strays. */
static bool hears_axes(const struct profile *profile)
{
	return profile->pad || (profile->spare && !profile->system_keys);
}

bool translator_feed(struct translator *translator, const struct situation *situation,
		     const struct input_event *event, struct report *report)
{
	if (event->type == EV_SYN && event->code == SYN_REPORT) {
		end_report(translator, situation);
		*report = translator->report;
		translator->report = (struct report){0};
		return true;
	}
	if (event->type == EV_KEY)
		feed_key(translator, event->code, event->value, situation);
	else if (event->type == EV_ABS && hears_axes(&translator->profile))
		feed_axis(translator, event->code, event->value);
	if (translator->profile.pointer)
		pointer_feed(&translator->pointer, event);
	return false;
}
