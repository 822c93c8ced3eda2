/* The VT ioctls. They need the VT as controlling terminal, or root. */
#pragma once

#include <signal.h>
#include <stdbool.h>

/* If both are pending, the lower comes first, as it was sent. */
#define SIGNAL_VT_ENTERED SIGRTMIN
#define SIGNAL_VT_LEAVING (SIGRTMIN + 1)

struct vt {
	int fd;
	int number;
	int keyboard_mode; /* to restore; -1 while it is untouched */
};

/* Has the kernel ask before it switches away. Block the two signals first. False if there is no VT
 * that we may control. One that shows graphics is taken for a desktop's, and left alone, unless it
 * is our terminal and `despite_graphics` is set. */
bool vt_claim(struct vt *vt, bool despite_graphics);
/* Whether the controlling terminal is a VT. */
bool vt_is_our_terminal(void);
/* The VT in front, or 0. */
int vt_in_front(const struct vt *vt);
bool vt_activate(const struct vt *vt, int number);
void vt_answer_leaving(const struct vt *vt, bool allowed);
/* Waits until the kernel has done with the screen. */
void vt_await_entry(const struct vt *vt);

/* These two outlive the process. */
void vt_mute_keyboard(struct vt *vt);
void vt_hide_text(const struct vt *vt);

/* These two are safe in a signal handler. */
void vt_show_text(const struct vt *vt);
void vt_restore(const struct vt *vt);
