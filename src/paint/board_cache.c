#include "board_cache.h"

#include "art.h"
#include "base/util.h"

#include <stdlib.h>
#include <string.h>

/* The mosaic holds `count` segments from slot `first` of the snake's ring. `ring` has those and
 * the one after them, whose heading is the last one's way out. */
struct body {
	struct mosaic *mosaic;
	unsigned first, count;
	struct segment ring[BOARD_CELLS_MAX];
};

struct board_cache {
	int width, height;
	bool has_walls;
	struct mosaic *walls;
	uint8_t terrain[BOARD_CELLS_MAX];
	struct body bodies[SNAKES_MAX];
};

struct board_cache *board_cache_create(void)
{
	struct board_cache *cache = allocate(1, sizeof(*cache));
	cache->walls = mosaic_create(BOARD_CELLS_MAX);
	return cache;
}

void board_cache_destroy(struct board_cache *cache)
{
	mosaic_destroy(cache->walls);
	for (int i = 0; i < SNAKES_MAX; i++)
		mosaic_destroy(cache->bodies[i].mosaic);
	free(cache);
}

static bool is_hedge(const void *context, struct point at)
{
	const struct level *level = context;
	const struct rules *rules = &level->rules;
	return rect_contains((struct rect){0, 0, rules->width, rules->height}, at) &&
	       level->terrain[at.y * rules->width + at.x] == TERRAIN_HEDGE;
}

static uint16_t terrain_code(const struct level *level, int cell)
{
	if (level->terrain[cell] == TERRAIN_STONE)
		return (uint16_t)(CODE_STONE + hash_scramble((uint64_t)cell) % STONE_KINDS);
	if (level->terrain[cell] == TERRAIN_HEDGE)
		return hedge_code(is_hedge, level, level_point(level, cell));
	return 0;
}

static void board_cache_rebuild(struct board_cache *cache, const struct level *level)
{
	cache->width = level->rules.width;
	cache->height = level->rules.height;
	cache->has_walls = false;
	memcpy(cache->terrain, level->terrain, (size_t)level_cells(level));
	mosaic_reset(cache->walls, cache->width, cache->height);
	for (int cell = 0; cell < level_cells(level); cell++) {
		uint16_t code = terrain_code(level, cell);
		mosaic_set(cache->walls, cell, code);
		cache->has_walls |= code != 0;
	}
	for (int i = 0; i < SNAKES_MAX && cache->bodies[i].mosaic; i++) {
		mosaic_reset(cache->bodies[i].mosaic, cache->width, cache->height);
		cache->bodies[i].count = 0;
	}
}

const struct mosaic *board_cache_terrain(struct board_cache *cache, const struct level *level)
{
	if (cache->width != level->rules.width || cache->height != level->rules.height ||
	    memcmp(cache->terrain, level->terrain, (size_t)level_cells(level)) != 0)
		board_cache_rebuild(cache, level);
	return cache->has_walls ? cache->walls : NULL;
}

static bool rings_agree(const struct segment *a, const struct segment *b, unsigned first,
			unsigned count)
{
	unsigned before_wrap = (unsigned)min_int((int)count, (int)(BOARD_CELLS_MAX - first));
	return memcmp(a + first, b + first, before_wrap * sizeof(*a)) == 0 &&
	       memcmp(a, b, (count - before_wrap) * sizeof(*a)) == 0;
}

static void body_drop(struct body *body, unsigned count)
{
	for (unsigned i = 0; i < count; i++)
		mosaic_set(body->mosaic, body->ring[(body->first + i) % BOARD_CELLS_MAX].cell, 0);
	body->count -= count;
}

static void body_extend(struct body *body, const struct snake *snake, unsigned count)
{
	for (; body->count < count; body->count++) {
		unsigned slot = (body->first + body->count) % BOARD_CELLS_MAX;
		unsigned next = (slot + 1) % BOARD_CELLS_MAX;
		body->ring[slot] = snake->ring[slot];
		body->ring[next] = snake->ring[next];
		mosaic_set(body->mosaic, body->ring[slot].cell,
			   bend_code(body->ring[slot].heading, body->ring[next].heading));
	}
}

const struct mosaic *board_cache_body(struct board_cache *cache, const struct game *game, int index)
{
	const struct snake *snake = &game->snakes[index];
	struct body *body = &cache->bodies[index];
	if (!body->mosaic) {
		body->mosaic = mosaic_create(BOARD_CELLS_MAX);
		mosaic_reset(body->mosaic, cache->width, cache->height);
	}
	unsigned count = (unsigned)max_int(snake->length - NECK_SEGMENTS - TAIL_SEGMENTS, 0);
	unsigned first = (snake->head_slot - NECK_SEGMENTS + 1 - count) % BOARD_CELLS_MAX;
	unsigned gone = (first - body->first) % BOARD_CELLS_MAX, kept = body->count - gone;
	bool follows_on = gone < body->count && kept <= count &&
			  rings_agree(body->ring, snake->ring, first, kept + 1);
	body_drop(body, follows_on ? gone : body->count);
	body->first = first;
	body_extend(body, snake, count);
	return body->mosaic;
}
