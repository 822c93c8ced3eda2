#include "cache.h"

#include "base/util.h"

#include <stdlib.h>
#include <string.h>

enum { CAPACITY_MIN = 512 << 10, CAPACITY_MAX = 3 << 20, LARGEST_SHARE = 8 };

void cache_reset(struct cache *cache, struct point picture)
{
	cache->capacity =
		(uint32_t)clamp_int(picture.x * picture.y, CAPACITY_MIN, CAPACITY_MAX) & ~3U;
	cache->memory = reallocate(cache->memory, cache->capacity, 1);
	cache->next = 0;
	cache->written = cache->reached += CAPACITY_MAX + 1; /* which is after every entry's lap */
}

void cache_finish(struct cache *cache)
{
	free(cache->memory);
}

void *cache_find(const struct cache *cache, uint64_t key)
{
	const struct cache_entry *set = cache->entries[key % CACHE_SETS];
	for (const struct cache_entry *entry = set; entry < set + CACHE_WAYS; entry++)
		if (entry->key == key && cache->reached - entry->written <= cache->capacity)
			return entry->pixels;
	return NULL;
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
	return memset(cache->memory + cache->next, 0, size);
}

void cache_keep(struct cache *cache, uint64_t key, size_t size)
{
	struct cache_entry *set = cache->entries[key % CACHE_SETS], *oldest = set;
	for (struct cache_entry *entry = set; entry < set + CACHE_WAYS; entry++)
		oldest = entry->written < oldest->written ? entry : oldest;
	*oldest = (struct cache_entry){key, cache->written, cache->memory + cache->next};
	uint32_t aligned = ((uint32_t)size + 3) & ~3U;
	cache->next += aligned;
	cache->written += aligned;
}
