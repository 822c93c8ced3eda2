#include "vt.h"

#include <fcntl.h>
#include <linux/kd.h>
#include <linux/vt.h>
#include <sys/ioctl.h>
#include <sys/sysmacros.h>
#include <termios.h>
#include <unistd.h>

/* VT_SETMODE would take the VT from another program without a word. */
static bool has_owner(int fd)
{
	struct vt_mode mode;
	return ioctl(fd, VT_GETMODE, &mode) == 0 && mode.mode == VT_PROCESS;
}

static bool claim_node(struct vt *vt, const char *path, bool despite_graphics, bool despite_owner)
{
	*vt = (struct vt){.fd = open(path, O_RDWR | O_CLOEXEC | O_NOCTTY), .keyboard_mode = -1};
	if (vt->fd < 0)
		return false;
	int shows;
	unsigned device;
	struct vt_mode mode = {.mode = VT_PROCESS,
			       .relsig = (short)SIGNAL_VT_LEAVING,
			       .acqsig = (short)SIGNAL_VT_ENTERED};
	if (ioctl(vt->fd, KDGETMODE, &shows) == 0 && (despite_graphics || shows == KD_TEXT) &&
	    (despite_owner || !has_owner(vt->fd)) && ioctl(vt->fd, TIOCGDEV, &device) == 0 &&
	    ioctl(vt->fd, VT_SETMODE, &mode) == 0) {
		vt->number = (int)minor(device);
		return true;
	}
	close(vt->fd);
	vt->fd = -1;
	return false;
}

bool vt_claim(struct vt *vt, bool despite_graphics)
{
	/* sudo puts a pty between us and the VT, but root may have the one in front. */
	return claim_node(vt, "/dev/tty", despite_graphics, true) ||
	       claim_node(vt, "/dev/tty0", false, false);
}

bool vt_is_our_terminal(void)
{
	int shows, fd = open("/dev/tty", O_RDONLY | O_CLOEXEC | O_NOCTTY);
	bool is_vt = ioctl(fd, KDGETMODE, &shows) == 0;
	close(fd);
	return is_vt;
}

int vt_in_front(const struct vt *vt)
{
	struct vt_stat state;
	return ioctl(vt->fd, VT_GETSTATE, &state) == 0 ? state.v_active : 0;
}

bool vt_activate(const struct vt *vt, int number)
{
	return ioctl(vt->fd, VT_ACTIVATE, number) == 0;
}

void vt_answer_leaving(const struct vt *vt, bool allowed)
{
	ioctl(vt->fd, VT_RELDISP, (int)allowed);
}

/* Any call that takes the console's lock will do. Not VT_ACKACQ, which the kernel does not need,
 * and takes for consent if a switch away is already pending. */
void vt_await_entry(const struct vt *vt)
{
	ioctl(vt->fd, VT_GETMODE, &(struct vt_mode){0});
}

void vt_mute_keyboard(struct vt *vt)
{
	if (ioctl(vt->fd, KDGKBMODE, &vt->keyboard_mode) == 0)
		ioctl(vt->fd, KDSKBMODE, K_OFF);
}

void vt_hide_text(const struct vt *vt)
{
	ioctl(vt->fd, KDSETMODE, KD_GRAPHICS);
}

void vt_show_text(const struct vt *vt)
{
	ioctl(vt->fd, KDSETMODE, KD_TEXT);
}

void vt_restore(const struct vt *vt)
{
	vt_show_text(vt);
	if (vt->keyboard_mode >= 0)
		ioctl(vt->fd, KDSKBMODE, vt->keyboard_mode);
	tcflush(vt->fd, TCIFLUSH);
	ioctl(vt->fd, VT_SETMODE, &(struct vt_mode){.mode = VT_AUTO});
}
