/* Turns off Ctrl+Alt+Del and SysRq before there is a keyboard. A PC's kernel has the PS/2 driver
 * built in, and acts on the command line's sysctl settings only once all such drivers run. But it
 * asks for a module earlier, in the self-test of crypto/kdf_sp800108.c, and waits for the answer.
 * So this program is /sbin/modprobe in the initramfs, for one call. */
#include <fcntl.h>
#include <stdbool.h>
#include <string.h>
#include <sys/mount.h>
#include <sys/reboot.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <unistd.h>

static bool put(const char *path, const char *text)
{
	int fd = open(path, O_WRONLY);
	return fd >= 0 && write(fd, text, strlen(text)) > 0 && close(fd) == 0;
}

int main(void)
{
	unlink("/sbin/modprobe");
	mkdir("/proc", 0555);
	mount("proc", "/proc", "proc", 0, NULL);
	mknod("/kmsg", S_IFCHR | 0200, makedev(1, 11));
	/* The sysctls for Ctrl+Alt+Del are not there yet; its signal does nothing to process 1 so
	 * far. SysRq's 512 allows no command. 0 would crash the kernel, by removing a handler that
	 * it has yet to add. */
	if (reboot(RB_DISABLE_CAD) == 0 && put("/proc/sys/kernel/sysrq", "512"))
		put("/kmsg", "<6>kmsnake: the keys are off\n");
	umount("/proc");
	return 1;
}
