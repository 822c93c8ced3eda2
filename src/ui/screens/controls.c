/* Press-to-configure. The first press picks the device. */
#include "owner.h"

#include <string.h>

/* The way out for someone whose only device is the one that does not work. */
#define GIVE_UP_AFTER (12 * SECOND)

struct controls {
	struct screen screen;
	struct bindings bindings;
	int side, asked;
	struct control pushed; /* a stick's way that will be the answer once it is let go */
	struct control square; /* an axis that has turned out to be no direction */
	bool last_was_stick;   /* the last answer */
	bool was_mended;       /* the last press took the place of the answer before it */
};

static const struct {
	int binding;
	const char *request;
} questions[BINDING_COUNT] = {
	{DIR_UP, N_("Press UP")},
	{DIR_DOWN, N_("Press DOWN")},
	{DIR_LEFT, N_("Press LEFT")},
	{DIR_RIGHT, N_("Press RIGHT")},
	{BINDING_CONFIRM, N_("Press CONFIRM")},
	{BINDING_BACK, N_("Press BACK")},
};

static bool is_asking(const struct controls *controls)
{
	return controls->asked < BINDING_COUNT;
}

static const struct screen_type asking_screen, done_screen;

static void add_second_player(void *self)
{
	struct controls *controls = self;
	controls->side = 1;
	controls->asked = 0;
	screen_become(self, &asking_screen, -1);
}

static void use_defaults(void *self)
{
	struct controls *controls = self;
	memset(controls->bindings.controls, 0, sizeof(controls->bindings.controls));
	HOST(controls->screen.session, save_bindings, &controls->bindings);
	notice_post(controls->screen.session->notice, _("That controller has its defaults again"));
	screen_close(self);
}

static void describe_done(const void *self, struct view *view, struct menu *menu)
{
	view->form = FORM_PAGE;
	TEXT_SET(view->panel.heading, _("All set"));
	TEXT_SET(view->panel.lines[0], _("For its defaults, hold a button"));
	menu_button(menu, _("Done"), screen_close);
	if (!((const struct controls *)self)->side)
		menu_button(menu, _("Add a second player on it"), add_second_player);
	menu_button(menu, _("Forget it and use the defaults"), use_defaults);
	hint_menu(self, view);
}

static void describe_question(const void *self, struct view *view, struct menu *menu)
{
	const struct controls *controls = self;
	struct view_panel *panel = &view->panel;
	view->form = FORM_PAGE;
	TEXT_SET(panel->heading, controls->side ? _("Player 2: %s") : "%s",
		 _(questions[controls->asked].request));
	panel->award = (struct view_emblem){EMBLEM_PAD, questions[controls->asked].binding};
	TEXT_SET(panel->lines[0], _("Use the controller to set up (%d of %d)"), controls->asked + 1,
		 BINDING_COUNT);
	if (controls->was_mended)
		TEXT_SET(panel->lines[0], _("That was your answer to: %s"),
			 _(questions[controls->asked - 1].request));
	TEXT_SET(panel->lines[1], "%s",
		 questions[controls->asked].binding == BINDING_BACK
			 ? _("If it has no more, press CONFIRM again")
			 : _("To leave it as it was, just wait"));
	TEXT_SET(panel->lines[2], _("For its defaults, hold a button"));
	if (session_uses_pointer(controls->screen.session))
		menu_button(menu, _("Cancel"), screen_close);
}

static bool is_taken(const struct bindings *bindings, struct control control)
{
	for (int side = 0; side < 2; side++)
		for (int i = 0; i < BINDING_COUNT; i++)
			if (control_equal(bindings->controls[side][i], control))
				return true;
	return false;
}

static struct control *answer_to(struct controls *controls, int question)
{
	return &controls->bindings.controls[controls->side][questions[question].binding];
}

static void choose_device(struct controls *controls, const struct action *action)
{
	controls->bindings.device = action->controller.device;
	controls->bindings.model = action->model;
}

static void go_on(struct controls *controls)
{
	struct session *session = controls->screen.session;
	controls->asked++;
	controls->was_mended = false;
	session_sound(session, SOUND_SELECT);
	if (!is_asking(controls)) {
		HOST(session, save_bindings, &controls->bindings);
		screen_become(&controls->screen, &done_screen, 0);
	}
}

static void accept(struct controls *controls, const struct action *action)
{
	choose_device(controls, action);
	*answer_to(controls, controls->asked) = action->control;
	controls->last_was_stick = action->is_stick;
	controls->pushed = (struct control){0};
	go_on(controls);
}

/* A real stick has two ways. A mat's middle square is one way of an axis, and gets stepped on
 * between the arrows: so if this is not the other way, it is what the question before wanted. */
static void answer_opposite(struct controls *controls, const struct action *action)
{
	struct control *first = answer_to(controls, controls->asked - 1);
	if (controls->last_was_stick &&
	    !(action->is_stick && action->control.code == first->code)) {
		if (!action->is_stick)
			controls->square = *first;
		*first = action->control;
		controls->last_was_stick = action->is_stick;
		controls->was_mended = true;
		session_sound(controls->screen.session, SOUND_SELECT);
	} else if (controls->last_was_stick || !action->is_stick) {
		accept(controls, action);
	} else {
		controls->square = action->control;
	}
}

static void take_press(struct controls *controls, const struct action *action)
{
	int asked = controls->asked, binding = questions[asked].binding;
	if (binding == BINDING_BACK &&
	    control_equal(action->control, *answer_to(controls, asked - 1)))
		go_on(controls);
	else if (is_taken(&controls->bindings, action->control))
		session_sound(controls->screen.session, SOUND_BACK);
	else if (binding == DIR_DOWN || binding == DIR_RIGHT)
		answer_opposite(controls, action);
	else if (action->is_stick && (binding == DIR_UP || binding == DIR_LEFT))
		controls->pushed = action->control;
	else if (!action->is_stick || answer_to(controls, 0)->sign) /* else it may be the square */
		accept(controls, action);
}

static bool can_be_answer(const void *self, const struct action *action)
{
	uint64_t chosen = ((const struct controls *)self)->bindings.device;
	return action->model && (!chosen || chosen == action->controller.device);
}

static bool act(void *self, const struct action *action, struct view_target target)
{
	(void)target;
	struct controls *controls = self;
	bool is_chosen = controls->bindings.device == action->controller.device;
	bool escapes = action->kind == ACTION_BACK && action->device_kind == DEVICE_KEYBOARD;
	/* A click is an answer only on a device that has more than its pointer. */
	if ((escapes && !is_chosen) ||
	    (action->kind == ACTION_TAP && !(is_chosen && action->model)))
		return false;
	if (!can_be_answer(self, action) || control_equal(action->control, controls->square))
		return true;
	if (action->kind == ACTION_HOLD) {
		choose_device(controls, action);
		use_defaults(self);
	} else if (action->kind != ACTION_RELEASE) {
		take_press(controls, action);
	} else if (control_equal(action->control, controls->pushed)) {
		accept(controls, action);
	}
	return true;
}

nanos controls_close_when_idle(void *self)
{
	nanos at = screen_idle_since(self) + GIVE_UP_AFTER;
	if (screen_session(self)->now >= at)
		screen_close(self);
	return at;
}

static const struct screen_type asking_screen = {
	.name = "controls",
	.describe = describe_question,
	.act = act,
	.back = screen_close,
	.advance = controls_close_when_idle,
	.takes_coin_key = can_be_answer,
	.hears_any_control = true,
};

/* The press that began the hold may have answered the last question. */
static bool act_when_done(void *self, const struct action *action, struct view_target target)
{
	const struct controls *controls = self;
	(void)target;
	if (action->kind != ACTION_HOLD || action->controller.device != controls->bindings.device)
		return false;
	use_defaults(self);
	return true;
}

static const struct screen_type done_screen = {
	.name = "controls",
	.describe = describe_done,
	.act = act_when_done,
	.back = screen_close,
	.hears_any_control = true,
};

void controls_open(struct session *session, const struct action *held)
{
	struct controls *controls = screen_open(session, &asking_screen, sizeof(*controls));
	controls->screen.focus = -1;
	controls->bindings.device = held ? held->controller.device : 0;
}
