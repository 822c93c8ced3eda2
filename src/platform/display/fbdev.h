/* One framebuffer device, /dev/fbN, in the mode that the kernel gave it. */
#pragma once

#include "platform/display_survey.h"

#include <linux/fb.h>

struct fbdev {
	int fd; /* -1 once closed */
	struct fb_fix_screeninfo fixed;
	struct fb_var_screeninfo variable;
	/* Only its size, pitch and format; 0 wide if it cannot be drawn on. */
	struct surface surface;
};

/* Anything but CARD_FREE sets `error`. Close it whatever the result. */
enum card_state fbdev_open(struct fbdev *fbdev, const char *path, struct error *error);
void fbdev_close(struct fbdev *fbdev);

/* Sets `surface` from what the driver has said, or gives the reason. No I/O. */
bool fbdev_find_surface(struct fbdev *fbdev, struct error *error);

/* Whether `name`, such as "fb0", is only a card's stand-in for old programs. */
bool fbdev_belongs_to_card(const char *name);
