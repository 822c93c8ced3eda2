/* Preloaded into a program, it keeps the count of its live heap blocks, and of their bytes, in
 * /tmp/heap as two 64-bit numbers. Unlike the resident size, they show a leak of one block.
 * It also gives back the free pages that malloc would keep, so that they are not resident. */
#include <fcntl.h>
#include <malloc.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/mman.h>
#include <unistd.h>

void *next_malloc(size_t size) __asm__("__libc_malloc");
void *next_calloc(size_t count, size_t size) __asm__("__libc_calloc");
void *next_realloc(void *block, size_t size) __asm__("__libc_realloc");
void *next_memalign(size_t alignment, size_t size) __asm__("__libc_memalign");
void next_free(void *block) __asm__("__libc_free");

static struct counts {
	_Atomic int64_t blocks, bytes;
} at_start, *counts = &at_start;
static atomic_bool has_freed;

__attribute__((constructor)) static void share_counts(void)
{
	int fd = open("/tmp/heap", O_RDWR | O_CREAT | O_TRUNC | O_CLOEXEC, 0644);
	if (write(fd, &at_start, sizeof(at_start)) != sizeof(at_start))
		abort();
	counts = mmap(NULL, sizeof(*counts), PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
	close(fd);
}

static void *tally(void *block, int sign)
{
	if (block) {
		counts->blocks += sign;
		if (sign < 0)
			has_freed = true;
		counts->bytes += sign * (int64_t)malloc_usable_size(block);
	}
	return block;
}

void *malloc(size_t size)
{
	return tally(next_malloc(size), 1);
}

void *calloc(size_t count, size_t size)
{
	return tally(next_calloc(count, size), 1);
}

void *realloc(void *block, size_t size)
{
	return tally(next_realloc(tally(block, -1), size), 1);
}

void *aligned_alloc(size_t alignment, size_t size)
{
	return tally(next_memalign(alignment, size), 1);
}

void free(void *block)
{
	next_free(tally(block, -1));
}

/* Before the program sleeps, since a trim for each block would be slow. */
int epoll_wait(int fd, struct epoll_event *events, int count, int timeout)
{
	if (atomic_exchange(&has_freed, false))
		malloc_trim(0);
	return epoll_pwait(fd, events, count, timeout, NULL);
}
