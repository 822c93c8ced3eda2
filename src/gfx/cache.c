#include "cache.h"

#include "base/util.h"

#include <stdlib.h>
#include <string.h>

enum { CAPACITY_MIN = 512 << 10, CAPACITY_MAX = 3 << 20, LARGEST_SHARE = 8 };
/* What is wanted while it is in this last part of its lap is copied, and starts another. */
enum { RENEWED_SHARE = 4 };

void cache_reset(struct cache *cache, struct point picture)
{
	/* All that 8 MB leaves at 1080p, with sound. */
	int wanted = picture.x * picture.y / 16 * 15;
	cache->capacity =
		(uint32_t)clamp_int(wanted, CAPACITY_MIN, CAPACITY_MAX) & ~(4U * LARGEST_SHARE - 1);
	cache->memory = reallocate(cache->memory, cache->capacity, 1);
	cache->next = 0;
	cache->written = cache->reached += CAPACITY_MAX + 1; /* which is after every entry's lap */
}

void cache_finish(struct cache *cache)
{
	free(cache->memory);
	cache->memory = NULL;
}

void *cache_prepare(struct cache *cache, size_t size)
{
	if (size > cache->capacity / LARGEST_SHARE)
		return NULL;
	if (cache->next + size > cache->capacity) {
		cache->written += cache->capacity - cache->next;
		cache->next = 0;
	}
	if (cache->reached < cache->written + size)
		cache->reached = cache->written + size;
	return cache->memory + cache->next;
}

static void entry_keep(struct cache *cache, struct cache_entry *entry, uint64_t key, size_t size)
{
	uint32_t aligned = ((uint32_t)size + 3) & ~3U;
	*entry = (struct cache_entry){key, cache->written, cache->next, aligned};
	cache->next += aligned;
	cache->written += aligned;
}

void cache_keep(struct cache *cache, uint64_t key, size_t size)
{
	struct cache_entry *set = cache->entries[key % CACHE_SETS], *oldest = set;
	for (struct cache_entry *entry = set; entry < set + CACHE_WAYS; entry++)
		oldest = entry->written < oldest->written ? entry : oldest;
	entry_keep(cache, oldest, key, size);
}

void *cache_find(struct cache *cache, uint64_t key)
{
	struct cache_entry *set = cache->entries[key % CACHE_SETS];
	for (struct cache_entry *entry = set; entry < set + CACHE_WAYS; entry++) {
		uint64_t age = cache->reached - entry->written;
		if (entry->key != key || age > cache->capacity)
			continue;
		if (age > cache->capacity - cache->capacity / RENEWED_SHARE) {
			memmove(cache_prepare(cache, entry->size), cache->memory + entry->offset,
				entry->size);
			entry_keep(cache, entry, key, entry->size);
		}
		return cache->memory + entry->offset;
	}
	return NULL;
}
