#include "platform/held_log.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

struct held_log held_log_begin(void)
{
	int memory = isatty(STDERR_FILENO) ? memfd_create("log", MFD_CLOEXEC) : -1;
	if (memory < 0)
		return (struct held_log){-1};
	struct held_log log = {fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0)};
	if (log.terminal >= 0)
		dup2(memory, STDERR_FILENO);
	close(memory);
	return log;
}

void held_log_end(const struct held_log *log)
{
	if (log->terminal < 0)
		return;
	char text[512];
	int memory = dup(STDERR_FILENO);
	dup2(log->terminal, STDERR_FILENO);
	close(log->terminal);
	lseek(memory, 0, SEEK_SET);
	for (ssize_t size; (size = read(memory, text, sizeof(text))) > 0;)
		if (write(STDERR_FILENO, text, (size_t)size) < 0)
			break;
	close(memory);
}
