/* Talks to the TV over HDMI-CEC, so that it sends its remote's keys here. The kernel turns those
 * into an ordinary event node, but claims no address and never says that it is the source. */
#pragma once

#include "platform/loop.h"

struct cec;

struct cec *cec_create(struct loop *loop);
void cec_destroy(struct cec *cec);

#define CEC_NODES "/dev/cec[0-9]*"

/* Opens one of those, unless it is open already or is a TV's own. `context` is the cec. */
void cec_consider(void *context, const char *path);

/* Where the picture is, or "" while there is none. */
void cec_set_connector(struct cec *cec, const char *connector);
