#include "base/util.h"

#include "base/log.h"

#include <stdlib.h>
#include <string.h>

static void *require(void *memory)
{
	if (!memory) {
		log_line("out of memory");
		abort();
	}
	return memory;
}

void *allocate(size_t count, size_t size)
{
	return require(calloc(count ? count : 1, size));
}

void *reallocate(void *memory, size_t count, size_t size)
{
	return require(reallocarray(memory, count ? count : 1, size));
}

char *duplicate(const char *text)
{
	return require(strdup(text));
}

/* It doubles at each power of two, so the count says what room there is. */
void *make_room(void *array, int count, size_t size)
{
	return count & (count - 1) ? array : reallocate(array, 2 * (size_t)count, size);
}
