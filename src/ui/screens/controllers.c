/* The owner's page for controllers, and the live view of what each one sends. */
#include "owner.h"

#include <string.h>

enum { PRESSES_SHOWN = 6 };

struct live_view {
	struct screen screen;
	int count;
	struct press {
		char device[VIEW_TEXT_SIZE], meaning[VIEW_TEXT_SIZE];
	} presses[PRESSES_SHOWN]; /* the latest first */
};

static const char *meaning_of(const struct action *action)
{
	static const char *const directions[] = {N_("Up"), N_("Right"), N_("Down"), N_("Left")};
	static const char *const kinds[] = {
		[ACTION_CONFIRM] = N_("Confirm"), [ACTION_BACK] = N_("Back"),
		[ACTION_PAUSE] = N_("Pause"),	  [ACTION_TAP] = N_("Tap"),
		[ACTION_VOLUME] = N_("Volume"),
	};
	if (action->is_coin)
		return _("Coin");
	if (action->kind == ACTION_STEER)
		return _(directions[action->direction]);
	return (int)action->kind < COUNT_OF(kinds) && kinds[action->kind] ? _(kinds[action->kind])
									  : _("Unused");
}

static bool note_press(void *self, const struct action *action, struct view_target target)
{
	struct live_view *live = self;
	struct press *press = live->presses;
	if (action->kind == ACTION_TAP && target.item == live->count)
		return false;
	if (action->kind == ACTION_HOLD)
		screen_close(self);
	if (action->kind == ACTION_HOLD || action->kind == ACTION_RELEASE)
		return true;
	memmove(press + 1, press, sizeof(live->presses) - sizeof(*press));
	live->count = min_int(live->count + 1, PRESSES_SHOWN);
	TEXT_SET(press->device, "%s", action->device_name ? action->device_name : "");
	if (action->control.sign)
		TEXT_SET(press->meaning, _("%s (axis %d%c)"), meaning_of(action),
			 action->control.code, action->control.sign > 0 ? '+' : '-');
	else if (action->control.code)
		TEXT_SET(press->meaning, _("%s (key %d)"), meaning_of(action),
			 action->control.code);
	else
		TEXT_SET(press->meaning, "%s", meaning_of(action));
	return true;
}

static void describe_live(const void *self, struct view *view, struct menu *menu)
{
	const struct live_view *live = self;
	view->form = FORM_PAGE;
	TEXT_SET(view->panel.heading, "%s", _("Press anything"));
	TEXT_SET(view->panel.lines[0], "%s", _("To go back, hold a button or wait"));
	for (int i = 0; i < live->count; i++)
		menu_add(menu, STYLE_ROW, live->presses[i].device, live->presses[i].meaning,
			 (struct menu_entry){0});
	if (session_uses_pointer(live->screen.session))
		menu_button(menu, _("Back"), screen_close);
}

/* The owner is trying the coin switch, which earns nothing. */
static bool shows_coin_key(const void *self, const struct action *action)
{
	(void)self;
	(void)action;
	return true;
}

static const struct screen_type live_screen = {
	.name = "controllers",
	.describe = describe_live,
	.act = note_press,
	.advance = controls_close_when_idle,
	.takes_coin_key = shows_coin_key,
	.hears_any_control = true,
};

static void show_live(void *self)
{
	struct screen *live =
		screen_open(screen_session(self), &live_screen, sizeof(struct live_view));
	live->focus = -1;
}

static void set_up(void *self)
{
	controls_open(screen_session(self), NULL);
}

static void reset(void *self)
{
	struct session *session = screen_session(self);
	HOST(session, owner.reset_controllers);
	notice_post(session->notice, _("Every controller has its defaults again"));
}

static void ask_to_reset(void *self)
{
	question_open(screen_session(self), _("Forget every controller's set-up?"), "",
		      _("Forget them"), reset);
}

static void describe(const void *self, struct view *view, struct menu *menu)
{
	view->form = FORM_PAGE;
	TEXT_SET(view->panel.heading, "%s", _("Controllers"));
	menu_button(menu, _("See what they send"), show_live);
	menu_button(menu, _("Set up a controller"), set_up);
	const char *obstacle = pairing_obstacle(screen_session(self));
	menu_add(menu, obstacle ? STYLE_ROW : STYLE_BUTTON, _("Pair a Bluetooth pad"),
		 obstacle ? obstacle : "", (struct menu_entry){.open = pairing_open});
	menu_button(menu, _("Reset them all"), ask_to_reset);
	menu_button(menu, _("Back"), screen_close);
	hint_menu(self, view);
}

static const struct screen_type controllers_screen = {
	.name = "controllers",
	.describe = describe,
	.back = screen_close,
};

void controllers_open(struct session *session)
{
	screen_open(session, &controllers_screen, sizeof(struct screen));
}
