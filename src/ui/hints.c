#include "hints.h"

#include "coins.h"

#include <string.h>

void hint_add(const struct screen *screen, struct view *view, enum hint_control control,
	      const char *effect)
{
	static const char *const names[][HINT_PAUSE + 1] = {
		[DEVICE_KEYBOARD] = {NC_("control", "Arrows"), NC_("control", "Enter"),
				     NC_("control", "Esc"), NC_("control", "Space")},
		[DEVICE_GAMEPAD] = {NC_("control", "D-pad"), NC_("control", "Button"), NULL,
				    NC_("control", "Start")},
		[DEVICE_REMOTE] = {NC_("control", "Arrows"), NC_("control", "OK"),
				   NC_("control", "Back"), NC_("control", "OK")},
		[DEVICE_TOUCH] = {NC_("control", "Swipe"), NC_("control", "Tap"), NULL,
				  NC_("control", "Tap")},
		[DEVICE_MOUSE] = {NC_("control", "Drag"), NC_("control", "Click"), NULL,
				  NC_("control", "Click")},
	};
	const char *name = names[screen->session->device_kind][control];
	if (screen->session->controls == CONTROLS_UNKNOWN)
		return;
	for (int i = 0; name && i < VIEW_HINTS_MAX; i++) {
		struct view_hint *hint = &view->hints[i];
		if (hint->control[0])
			continue;
		text_copy(hint->control, sizeof(hint->control), C_("control", name));
		text_copy(hint->effect, sizeof(hint->effect), effect);
		return;
	}
}

void hint_credits(const struct screen *screen, struct view *view)
{
	struct view_hint credits = {0};
	if (!coins_describe(screen->session->coins, credits.effect, sizeof(credits.effect)))
		return;
	TEXT_SET(credits.control, "%s", _("Credits"));
	memmove(view->hints + 1, view->hints, sizeof(view->hints) - sizeof(view->hints[0]));
	view->hints[0] = credits;
}

void hint_menu(const struct screen *screen, struct view *view)
{
	if (session_uses_pointer(screen->session))
		return;
	hint_add(screen, view, HINT_STEER, _("Move"));
	hint_add(screen, view, HINT_CONFIRM, _("Select"));
	if (screen->type->back)
		hint_add(screen, view, HINT_BACK, _("Back"));
}
