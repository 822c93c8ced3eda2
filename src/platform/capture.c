#include "platform/capture.h"

#include "base/util.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/mman.h>
#include <sys/pidfd.h>
#include <sys/wait.h>
#include <unistd.h>

#define PATIENCE (60 * SECOND)

enum { REMARK_SIZE = 128 };

struct capture {
	struct loop *loop;
	void (*done)(void *context);
	void *context;
	pid_t pid;  /* 0 unless it runs */
	int output; /* a file in memory, so that the program never waits for us */
	struct watch exit;
	struct alarm too_late;
	char *text;
};

static void kill_program(void *context)
{
	const struct capture *capture = context;
	if (capture->pid)
		kill(capture->pid, SIGKILL);
}

static void let_go(struct capture *capture)
{
	loop_remove(capture->loop, &capture->exit);
	loop_set_alarm(capture->loop, &capture->too_late, NEVER);
	close(capture->exit.fd);
	close(capture->output);
	capture->pid = 0;
}

static void finish(struct capture *capture, const char *failure)
{
	capture->text = allocate(1, CAPTURE_SIZE_MAX + REMARK_SIZE);
	ssize_t size = pread(capture->output, capture->text, CAPTURE_SIZE_MAX, 0);
	if (failure || size == CAPTURE_SIZE_MAX)
		snprintf(capture->text + strlen(capture->text), REMARK_SIZE, "\nCut short: %s\n",
			 failure ? failure : strerror(EFBIG));
	let_go(capture);
	capture->done(capture->context);
}

static void note_exit(void *context, uint32_t epoll_events)
{
	(void)epoll_events;
	struct capture *capture = context;
	int status = 0;
	waitpid(capture->pid, &status, WNOHANG);
	finish(capture, WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : NULL);
}

static int spawn(struct capture *capture, char *const arguments[], char *const environment[])
{
	posix_spawn_file_actions_t files;
	posix_spawn_file_actions_init(&files);
	posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
	posix_spawn_file_actions_adddup2(&files, capture->output, STDOUT_FILENO);
	posix_spawn_file_actions_adddup2(&files, capture->output, STDERR_FILENO);
	int error = posix_spawn(&capture->pid, arguments[0], &files, NULL, arguments, environment);
	posix_spawn_file_actions_destroy(&files);
	return error;
}

void capture_start(struct capture *capture, char *const arguments[], char *const environment[])
{
	if (capture->pid)
		return;
	free(capture->text);
	capture->text = NULL;
	capture->exit = (struct watch){-1, note_exit, capture};
	capture->output = memfd_create("capture", MFD_CLOEXEC);
	int error = capture->output < 0 ? errno : spawn(capture, arguments, environment);
	if (!error) {
		capture->exit.fd = pidfd_open(capture->pid, 0);
		error = loop_add(capture->loop, &capture->exit, EPOLLIN) ? 0 : errno;
	}
	loop_set_alarm(capture->loop, &capture->too_late, loop_now() + PATIENCE);
	if (error) {
		kill_program(capture);
		finish(capture, strerror(error));
	}
}

const char *capture_text(const struct capture *capture)
{
	return capture->text;
}

struct capture *capture_create(struct loop *loop, void (*done)(void *context), void *context)
{
	struct capture *capture = allocate(1, sizeof(*capture));
	*capture = (struct capture){loop, done, context,
				    .too_late = {.ring = kill_program, .context = capture}};
	return capture;
}

void capture_destroy(struct capture *capture)
{
	kill_program(capture);
	if (capture->pid)
		let_go(capture);
	free(capture->text);
	free(capture);
}
