/* What the screens are given: the moment, and the owners of all that outlasts any one of them. */
#pragma once

#include "base/language.h"
#include "base/text.h"
#include "base/util.h"
#include "host.h"
#include "notice.h"
#include "visit.h"

#include <assert.h>

struct session {
	const struct ui_host *host;
	const struct venue *venue;
	struct visit *visit;
	struct chooser *chooser; /* chosen_level.h */
	struct coins *coins;
	struct code_lock *lock;
	struct notice *notice;

	nanos now, pressed_at;
	enum device_kind device_kind; /* of the latest press */
	enum controls_present controls;
	struct point picture;
	bool is_after_hours;
	bool quit;

	struct screen *top;    /* the title is at the bottom */
	const char *announced; /* the screen that the host last heard of */
};

/* At the visit's volume. */
void session_sound(struct session *session, enum sound sound);
void session_sounds(struct session *session, sound_set sounds);

static inline bool session_uses_pointer(const struct session *session)
{
	return session->device_kind == DEVICE_TOUCH || session->device_kind == DEVICE_MOUSE;
}

static inline bool session_has_buttons(const struct session *session)
{
	return session->controls != CONTROLS_TOUCH_ONLY || !session_uses_pointer(session);
}
