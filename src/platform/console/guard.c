#include "guard.h"

#include <sched.h>
#include <stdalign.h>
#include <stddef.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

static pid_t guarded;

/* Its own name and process group keep it from whatever kills the game. It shares the main thread's
 * own variables, so it makes plain system calls only. */
static int stand_guard(void *vt)
{
	sigset_t all;
	sigfillset(&all);
	setpgid(0, 0);
	prctl(PR_SET_NAME, "vt-guard");
	prctl(PR_SET_PDEATHSIG, SIGHUP);
	while (getppid() == guarded)
		syscall(SYS_rt_sigtimedwait, &all, NULL, NULL, NSIG / 8);
	vt_show_text(vt);
	return 0;
}

/* Not fork(), whose copies of our files and mappings would hold devices that we have closed. */
pid_t guard_start(struct vt *vt)
{
	static alignas(max_align_t) char stack[64 << 10];
	sigset_t all, before;
	sigfillset(&all);
	sigprocmask(SIG_SETMASK, &all, &before);
	guarded = getpid();
	pid_t pid = clone(stand_guard, stack + sizeof(stack), CLONE_VM | CLONE_FILES | SIGCHLD, vt);
	sigprocmask(SIG_SETMASK, &before, NULL);
	return pid;
}

void guard_stop(pid_t guard)
{
	if (guard > 0 && kill(guard, SIGKILL) == 0)
		waitpid(guard, NULL, 0);
}
