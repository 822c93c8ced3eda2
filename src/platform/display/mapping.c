/* When a panel is unplugged or its driver is unbound, the kernel answers the next write to its
 * memory with SIGBUS, before udev has said a word. */
#include "mapping.h"

#include "base/util.h"

#include <assert.h>
#include <signal.h>
#include <stdint.h>
#include <sys/mman.h>

struct mapping {
	void *memory; /* NULL if this one is free */
	size_t size;
	bool is_lost;
};

static volatile struct mapping mappings[2];
static int mapping_count;
static struct sigaction usual_action;

/* Plain memory in its place lets the frame be finished. */
static bool replace(volatile struct mapping *mapping)
{
	mapping->is_lost = true;
	return mmap(mapping->memory, mapping->size, PROT_READ | PROT_WRITE,
		    MAP_FIXED | MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) != MAP_FAILED;
}

static void catch_bus_error(int number, siginfo_t *info, void *context)
{
	(void)context;
	bool is_fault = info->si_code > 0; /* one from kill() has no address */
	for (int i = 0; is_fault && i < COUNT_OF(mappings); i++)
		if ((uintptr_t)info->si_addr - (uintptr_t)mappings[i].memory < mappings[i].size &&
		    !mappings[i].is_lost && replace(&mappings[i]))
			return;
	sigaction(number, &usual_action, NULL);
	raise(number); /* delivered on return */
}

static volatile struct mapping *find(const void *memory)
{
	int i = 0;
	while (i < COUNT_OF(mappings) && mappings[i].memory != memory)
		i++;
	assert(i < COUNT_OF(mappings));
	return &mappings[i];
}

void *mapping_create(int fd, size_t size, off_t offset)
{
	void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, fd, offset);
	if (memory == MAP_FAILED)
		return NULL;
	*find(NULL) = (struct mapping){memory, size, false};
	const struct sigaction action = {.sa_sigaction = catch_bus_error, .sa_flags = SA_SIGINFO};
	if (mapping_count++ == 0)
		sigaction(SIGBUS, &action, &usual_action);
	return memory;
}

void mapping_destroy(void *memory)
{
	if (!memory)
		return;
	volatile struct mapping *mapping = find(memory);
	munmap(memory, mapping->size);
	*mapping = (struct mapping){0};
	if (--mapping_count == 0)
		sigaction(SIGBUS, &usual_action, NULL);
}

bool mapping_any_is_lost(void)
{
	for (int i = 0; i < COUNT_OF(mappings); i++)
		if (mappings[i].is_lost)
			return true;
	return false;
}
