#include "cache.h"

#include "base/util.h"

#include <stdlib.h>
#include <string.h>

enum { CAPACITY_MIN = 512 << 10, CAPACITY_MAX = 3 << 20, LARGEST_SHARE = 8 };

static void cache_empty(struct cache *cache)
{
	memset(cache->slots, 0, sizeof(cache->slots));
	cache->used = 0;
	cache->count = 0;
}

void cache_reset(struct cache *cache, struct point picture)
{
	cache->capacity =
		(size_t)clamp_int(picture.x * picture.y * 3 / 4, CAPACITY_MIN, CAPACITY_MAX);
	cache->memory = reallocate(cache->memory, cache->capacity, 1);
	cache_empty(cache);
}

void cache_finish(struct cache *cache)
{
	free(cache->memory);
}

static struct cache_slot *cache_slot(struct cache *cache, uint64_t key)
{
	size_t index = key % CACHE_SLOTS;
	while (cache->slots[index].pixels && cache->slots[index].key != key)
		index = (index + 1) % CACHE_SLOTS;
	return &cache->slots[index];
}

void *cache_fetch(struct cache *cache, uint64_t key, size_t size, bool *fresh)
{
	if (size > cache->capacity / LARGEST_SHARE)
		return NULL;
	struct cache_slot *slot = cache_slot(cache, key);
	*fresh = !slot->pixels;
	if (!*fresh)
		return slot->pixels;

	if (cache->used + size > cache->capacity || cache->count == CACHE_SLOTS * 3 / 4) {
		cache_empty(cache);
		slot = cache_slot(cache, key);
	}
	*slot = (struct cache_slot){key, memset(cache->memory + cache->used, 0, size)};
	cache->used += (size + 3) & ~(size_t)3;
	cache->count++;
	return slot->pixels;
}
