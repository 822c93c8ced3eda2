/* The picture's way to a screen: KMS with two dumb buffers, or failing that a framebuffer device.
 * It finds a display, paces the frames, and wins the display back whenever it is lost. */
#pragma once

#include "base/surface.h"
#include "platform/loop.h"

enum { CONNECTOR_NAME_SIZE = 32, ROTATION_OF_PANEL = -1 };

/* In a request, a field that is 0 matches anything. */
struct display_mode {
	int width, height, hertz;
};

struct display_request {
	const char *connector;	   /* or "fb0"; NULL for the best; must outlive the display */
	bool may_substitute;	   /* take the best if no card has a connector of that name */
	struct display_mode mode;  /* the best takes its place if it is not offered */
	int rotation;		   /* degrees clockwise, or ROTATION_OF_PANEL */
	struct point pixel_aspect; /* 0, 0 to judge by the mode */
	/* A framebuffer device has no master. Only on a text console of our own is it known that
	 * nothing else draws on it, so elsewhere it must be named. */
	bool has_console;
};

struct display_info {
	char connector[CONNECTOR_NAME_SIZE];
	bool is_fbdev; /* the text console draws on it too, unless it is told not to */
	struct display_mode mode;
	bool mode_as_asked;
	int rotation;
	struct point pixel_aspect;
	struct point picture; /* the upright size, in square pixels */
};

/* None may call the display. `found` and `lost` alternate, starting with `found`. */
struct display_handlers {
	void *context;
	void (*found)(void *context, const struct display_info *info);
	void (*lost)(void *context, const struct display_info *info);
	/* There has been no display for a while, and still is none. */
	void (*waiting)(void *context, const struct error *why);
};

struct display;

/* Starts stopped, with no card open. */
struct display *display_create(struct loop *loop, const struct display_request *request,
			       const struct display_handlers *handlers);
/* Calls no handler. Accepts NULL. */
void display_destroy(struct display *display);

/* Takes a display. On false it goes on waiting for one until it is stopped, and logs why. */
bool display_start(struct display *display, struct error *error);
/* Closes the card, which leaves it to the text console or the next program. */
void display_stop(struct display *display);

/* Off, the screen sleeps and no frame begins. */
void display_set_power(struct display *display, bool on);
/* As in the request. A change loses the display, and finds it again. */
void display_set_rotation(struct display *display, int rotation);

/* The picture may have changed. A frame waits until shortly before its vblank, unless it is
 * `heavy`: likely to take much longer than the last. */
void display_want_frame(struct display *display, bool heavy);
/* True if a frame is wanted, by the caller or the display, and should be drawn now. */
bool display_begin_frame(struct display *display, nanos now, struct frame *frame);
/* Shows the frame that was begun. NULL means that the screen shows it already. */
void display_end_frame(struct display *display, const struct damage *damage);
/* Whether the loop will wake within about a frame for the display's sake. */
bool display_will_wake(const struct display *display);
