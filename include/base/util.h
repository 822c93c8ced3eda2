/* Small helpers that every folder needs. */
#pragma once

#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline int min_int(int a, int b)
{
	return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
	return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
	return min_int(max_int(value, low), high);
}

/* The remainder that is never negative. */
static inline int wrap_int(int value, int count)
{
	return (value % count + count) % count;
}

/* Zeroed memory for free(). Ends the program if there is none. */
void *allocate(size_t count, size_t size);
/* realloc() for arrays, on the same terms. New elements are not zeroed. */
void *reallocate(void *memory, size_t count, size_t size);
/* strdup(), on the same terms. */
char *duplicate(const char *text);
/* For one more element, in an array that has only ever grown by this. */
void *make_room(void *array, int count, size_t size);
