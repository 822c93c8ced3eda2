/* Looks at every connector of every card, since card numbers say nothing and change, and then at
 * the framebuffer devices. */
#pragma once

#include "card.h"
#include "choice.h"
#include "fbdev.h"

/* A card and its connector, or else a framebuffer device. */
struct target {
	struct card card;
	drmModeConnector *connector; /* its modes are sorted, the best first */
	struct fbdev fbdev;
	char name[CONNECTOR_NAME_SIZE];
	enum connector_rank rank;
	char place[128]; /* on the machine's buses, which is the same at every boot */
	bool makeshift;	 /* worth giving up as soon as anything else is plugged in */
};

struct scan_result {
	bool found;
	struct target target; /* if one was found; the caller finishes it */
	struct error error;   /* if not */
	/* udev tells of most changes, but not when a busy or failing card comes free, and before
	 * the Pi 4 the kernel looks for a new screen only every ten seconds. */
	bool card_is_blocked, has_connectors;
};

/* `surveyor` may be NULL. With one, a device that is in use counts as free. */
struct scan_result scan_displays(const struct display_request *request,
				 const struct display_surveyor *surveyor);
void target_finish(struct target *target);
/* Whether it is the better choice. */
bool target_beats(const struct target *target, const struct target *other);

struct display_info target_describe(const struct target *target, const drmModeModeInfo *mode,
				    const struct display_request *request);
