/* One DRM device. Opening it makes us its master if it has none, so keep no other open. */
#pragma once

#include "platform/display_survey.h"

#include <xf86drmMode.h>

struct card {
	int fd;		       /* -1 once closed */
	drmModeRes *resources; /* NULL unless it is CARD_FREE or CARD_IN_USE */
	bool atomic;
};

/* Anything but CARD_FREE sets `error`. Close the card whatever the result. */
enum card_state card_open(struct card *card, const char *path, struct error *error);
void card_close(struct card *card);

/* These two word a device's trouble, and return its state. */
enum card_state card_refuse(enum card_state state, const char *path, const char *why,
			    struct error *error);
enum card_state card_refuse_by_errno(const char *path, struct error *error);

/* Probes the connector and sorts its modes, the best first. Free it with drmModeFreeConnector().
 * NULL if it or the card is gone. */
drmModeConnector *card_probe(const struct card *card, uint32_t connector_id,
			     struct display_mode request);
