/* What the cards offer and what the game would take, found without changing the picture. */
#pragma once

#include "platform/display.h"

/* Of a card or a framebuffer device. An earlier trouble is the likelier reason for a dark screen.
 */
enum card_state {
	CARD_FREE,
	CARD_IN_USE,	    /* another program is its master */
	CARD_FORBIDDEN,	    /* this user may not open it */
	CARD_NO_OUTPUTS,    /* it only renders */
	CARD_NEEDS_CONSOLE, /* see display_request.has_console */
	CARD_UNSUITABLE,    /* its pixels are of no kind that the game draws */
	CARD_BROKEN,
};

struct card_report {
	const char *path;
	const char *driver; /* empty if it cannot be opened */
	bool is_fbdev, is_legacy;
	enum card_state state;
	const char *problem; /* a sentence; empty for CARD_FREE */
};

struct connector_report {
	const char *name;
	const char *status; /* "connected", "disconnected" or "unknown" */
	int mode_count;
	const struct display_mode *modes; /* the best first */
};

/* Each card is followed by its connectors. Reports last only for the call. */
struct display_surveyor {
	void *context;
	void (*card)(void *context, const struct card_report *report);
	void (*connector)(void *context, const struct connector_report *report);
};

/* False, with the reason, if the game would find no display. With a surveyor, a device that is in
 * use counts as free; `surveyor` may be NULL. */
bool display_survey(const struct display_request *request, const struct display_surveyor *surveyor,
		    struct display_info *chosen, struct error *error);
