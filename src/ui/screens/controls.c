/* Press-to-configure. The first press picks the device. */
#include "screens.h"

#include <string.h>

/* The way out for someone whose only device is the one that does not work. */
#define GIVE_UP_AFTER (12 * SECOND)

struct controls {
	struct screen screen;
	struct bindings bindings;
	int side, asked;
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
	screen_close(self);
}

static void describe_done(const void *self, struct view *view, struct menu *menu)
{
	view->form = FORM_PAGE;
	TEXT_SET(view->panel.heading, _("All set"));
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
	TEXT_SET(panel->lines[0], _("Use the controller to set up (%d of %d)"), controls->asked + 1,
		 BINDING_COUNT);
	TEXT_SET(panel->lines[1], _("To leave it as it was, just wait"));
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

static void take_answer(struct controls *controls, const struct action *action)
{
	struct session *session = controls->screen.session;
	struct bindings *bindings = &controls->bindings;
	if (is_taken(bindings, action->control)) {
		session_sound(session, SOUND_BACK);
		return;
	}
	bindings->device = action->controller.device;
	bindings->model = action->model;
	bindings->controls[controls->side][questions[controls->asked++].binding] = action->control;
	session_sound(session, SOUND_SELECT);
	if (!is_asking(controls)) {
		HOST(session, save_bindings, bindings);
		screen_become(&controls->screen, &done_screen, 0);
	}
}

static bool act(void *self, const struct action *action, struct view_target target)
{
	(void)target;
	uint64_t chosen = ((struct controls *)self)->bindings.device;
	bool is_chosen = chosen == action->controller.device;
	bool escapes = action->kind == ACTION_BACK && action->device_kind == DEVICE_KEYBOARD;
	if (action->kind == ACTION_TAP || (escapes && !is_chosen))
		return false;
	if (action->model && (is_chosen || !chosen))
		take_answer(self, action);
	return true;
}

static nanos advance(void *self)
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
	.advance = advance,
	.hears_any_control = true,
};

static const struct screen_type done_screen = {
	.name = "controls",
	.describe = describe_done,
	.back = screen_close,
};

void controls_open(struct session *session, const struct action *held)
{
	struct controls *controls = screen_open(session, &asking_screen, sizeof(*controls));
	controls->screen.focus = -1;
	controls->bindings.device = held ? held->controller.device : 0;
}
