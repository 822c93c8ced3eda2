#include "presses.h"

#include "coins.h"

#include "screens/screens.h"

#include <string.h>

#define POINTER_TIME (3 * SECOND)

static void move_pointer(struct presses *presses, struct session *session, const struct menu *menu,
			 const struct action *action, struct view_target target)
{
	presses->pointer = action->at;
	presses->pointer_until = session->now + POINTER_TIME;
	if (target.item < 0 || target.item >= menu->count || target.item == session->top->focus)
		return;
	session->pressed_at = session->now; /* more than a jolt of the table */
	menu_focus(session->top, target.item);
}

static void change_volume(struct presses *presses, struct session *session,
			  enum direction direction)
{
	int *volume = &session->visit->choices.volume, was = *volume;
	if (direction != DIR_NONE)
		visit_adjust_volume(session->visit, direction == DIR_UP ? 1 : -1);
	else
		*volume = was ? 0 : presses->unmuted_volume;
	visit_adjust_volume(session->visit, 0); /* the owner may have lowered the limit since */
	presses->unmuted_volume = direction == DIR_NONE ? was : 0;
	char text[VIEW_TEXT_SIZE];
	TEXT_SET(text, *volume ? _("Volume %d%%") : _("Sound off"), *volume);
	notice_post_briefly(session->notice, text);
	session_sound(session, SOUND_MOVE);
	visit_remember(session->visit);
}

static bool is_title(const struct screen *screen)
{
	return !screen->below || screen->type->is_attract;
}

static void wake_for_visitor(const struct presses *presses, struct session *session)
{
	session->pressed_at = session->now;
	presses->idle->is_asleep = false;
	if (session->top->type->is_attract)
		screen_close(session->top);
}

bool presses_take_coin(const struct presses *presses, struct session *session,
		       const struct action *action)
{
	const struct screen_type *type = session->top->type;
	if (!action->is_coin || action->kind == ACTION_LONG_PRESS ||
	    (type->takes_coin_key && type->takes_coin_key(session->top, action)) ||
	    !coins_insert(session->coins))
		return false;
	if (type->is_closed)
		return true;
	wake_for_visitor(presses, session);
	session_sound(session, SOUND_BONUS_EATEN);
	screen_announce(session);
	return true;
}

static void offer_set_up(struct presses *presses, struct session *session,
			 const struct action *action)
{
	const struct screen_type *type = session->top->type;
	bool struggles = struggle_note(&presses->struggle, action, is_title(session->top));
	if (!session->venue->may_set_up_controls || type->hears_any_control || type->is_closed ||
	    type->is_welcome)
		presses->struggle.tries = 0;
	else if (struggles)
		notice_post(session->notice,
			    _("Controls not working? Hold a button for 3 seconds"));
}

/* The press that began the hold may have left the title, or have meant nothing. */
static void set_up_held_device(const struct presses *presses, struct session *session,
			       const struct action *action)
{
	bool from_title =
		is_title(session->top) || presses->pressed_on_title == action->controller.device;
	bool was_offered = struggle_is_with(&presses->struggle, action->controller.device);
	if (!(from_title || was_offered) || !action->model || !session->venue->may_set_up_controls)
		return;
	if (was_offered)
		*session->notice = (struct notice){0};
	wake_for_visitor(presses, session);
	screen_close_all(session->top);
	controls_open(session, action);
}

/* So that directions and any one button reach everything. */
static enum action_kind in_menu(struct presses *presses, bool has_focus,
				const struct action *action)
{
	uint64_t device = action->controller.device;
	for (int i = 0; i < CONFIRMERS_KEPT; i++)
		if (presses->confirmers[i] == device)
			return action->kind;
	if (action->kind == ACTION_CONFIRM) {
		memmove(presses->confirmers + 1, presses->confirmers,
			sizeof(presses->confirmers) - sizeof(device));
		presses->confirmers[0] = device;
	}
	bool is_button = action->kind == ACTION_BUTTON || action->kind == ACTION_PAUSE;
	return is_button && has_focus ? ACTION_CONFIRM : action->kind;
}

static void press(struct presses *presses, struct session *session, const struct menu *menu,
		  struct action action, struct view_target target)
{
	struct screen *top = session->top;
	session->pressed_at = session->now;
	session->device_kind = action.device_kind;
	if (session->controls == CONTROLS_UNKNOWN) /* a mouse or a remote is all there is */
		session->controls = CONTROLS_BUTTONS;
	if (action.device_kind != DEVICE_MOUSE)
		presses->pointer_until = 0;
	if (!action.control.sign)
		presses->pressed_on_title = is_title(top) ? action.controller.device : 0;
	action.kind = in_menu(presses, top->focus >= 0 && top->focus < menu->count, &action);
	if (top->type->has_seats)
		action = action_for_seats(action);
	if (presses->idle->is_asleep)
		presses->idle->is_asleep = false;
	else if (!top->type->act || !top->type->act(top, &action, target))
		menu_act(menu, top, &action, target);
}

void presses_take(struct presses *presses, struct session *session, const struct menu *menu,
		  const struct action *action, struct view_target target)
{
	const struct screen_type *type = session->top->type;
	bool hears_all = type->hears_any_control;
	if (action->kind == ACTION_LONG_PRESS && !type->hears_long_press)
		return;
	offer_set_up(presses, session, action);
	if (target.item >= 0)
		target.item += session->top->scroll;
	if (action->kind == ACTION_POINT) {
		if (!presses->idle->is_asleep)
			move_pointer(presses, session, menu, action, target);
	} else if (action->kind == ACTION_VOLUME && !hears_all) {
		if (type->is_closed)
			return;
		if (session->venue->unattended) /* so that the visit ends, and the change with it */
			wake_for_visitor(presses, session);
		change_volume(presses, session, action->direction);
	} else if (action->kind == ACTION_HOLD && !hears_all) {
		set_up_held_device(presses, session, action);
	} else if (hears_all || (action->kind != ACTION_AXIS && action->kind != ACTION_RELEASE)) {
		press(presses, session, menu, *action, target);
	}
}
