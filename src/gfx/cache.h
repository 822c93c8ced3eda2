/* Pixels of sprites and glyphs, by hash, in a ring of memory where the newest take the place of the
 * oldest that are no longer in use. So no one frame has to draw everything again. */
#pragma once

#include "base/geometry.h"

#include <stddef.h>
#include <stdint.h>

enum { CACHE_SETS = 512, CACHE_WAYS = 8 };

struct cache {
	char *memory;
	uint32_t capacity;
	uint32_t next;	  /* where in the ring the next goes */
	uint64_t written; /* bytes of the ring ever gone through */
	uint64_t reached; /* the furthest that drawing has gone, likewise */
	struct cache_entry {
		uint64_t key, written;
		uint32_t offset, size;
	} entries[CACHE_SETS][CACHE_WAYS];
};

/* Empties a zeroed or used cache, and sizes it for a picture. */
void cache_reset(struct cache *cache, struct point picture);
void cache_finish(struct cache *cache);

/* NULL if it is not there. It lasts until the next call. */
void *cache_find(struct cache *cache, uint64_t key);
/* Memory to draw something new in. NULL if `size` is too much to keep, which depends on the
 * picture's size alone. */
void *cache_prepare(struct cache *cache, size_t size);
/* Keeps the first `size` bytes of that. */
void cache_keep(struct cache *cache, uint64_t key, size_t size);
