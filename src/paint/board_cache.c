#include "board_cache.h"

#include <stdlib.h>
#include <string.h>

/* The tiling holds `count` segments from slot `first` of the snake's ring. `ring` has those and
 * the one after them, whose heading is the last one's way out. */
struct body {
	struct tiling tiling;
	unsigned first, count;
	struct segment ring[BOARD_CELLS_MAX];
};

struct board_cache {
	struct point size;
	bool turned, has_walls;
	struct tiling walls;
	struct mosaic *litter; /* NULL until it is wanted */
	uint8_t terrain[BOARD_CELLS_MAX];
	struct body bodies[SNAKES_MAX];
};

static void tiling_reset(struct tiling *tiling, struct point size)
{
	if (!tiling->cells)
		*tiling = (struct tiling){mosaic_create(BOARD_CELLS_MAX),
					  mosaic_create(BOARD_CELLS_MAX / BLOCK_SIDE / BLOCK_SIDE)};
	mosaic_reset(tiling->cells, size.x, size.y);
	mosaic_reset(tiling->blocks, divide_up(size.x, BLOCK_SIDE), divide_up(size.y, BLOCK_SIDE));
}

static void tiling_finish(const struct tiling *tiling)
{
	mosaic_destroy(tiling->cells);
	mosaic_destroy(tiling->blocks);
}

static void tiling_set(const struct tiling *tiling, const struct board *board, int cell,
		       uint16_t code)
{
	struct point at = board_point(board, cell);
	int block = at.y / BLOCK_SIDE * divide_up(board->size.x, BLOCK_SIDE) + at.x / BLOCK_SIDE;
	unsigned bit = 1U << (at.y % BLOCK_SIDE * BLOCK_SIDE + at.x % BLOCK_SIDE);
	unsigned others = mosaic_get(tiling->blocks, block) & ~bit;
	mosaic_set(tiling->cells, at.y * board->size.x + at.x, code);
	mosaic_set(tiling->blocks, block, (uint16_t)(code ? others | bit : others));
}

struct board_cache *board_cache_create(void)
{
	return allocate(1, sizeof(struct board_cache));
}

void board_cache_destroy(struct board_cache *cache)
{
	tiling_finish(&cache->walls);
	mosaic_destroy(cache->litter);
	for (int i = 0; i < SNAKES_MAX; i++)
		tiling_finish(&cache->bodies[i].tiling);
	free(cache);
}

static bool is_hedge(const void *context, struct point at)
{
	const struct board *board = context;
	const struct level *level = &board->game->level;
	int cell =
		board->turned ? (at.x + 1) * board->size.y - 1 - at.y : at.y * board->size.x + at.x;
	return rect_contains((struct rect){0, 0, board->size.x, board->size.y}, at) &&
	       level->terrain[cell] == TERRAIN_HEDGE;
}

static uint16_t terrain_code(const struct board *board, int cell)
{
	enum terrain terrain = board->game->level.terrain[cell];
	if (terrain == TERRAIN_STONE)
		return (uint16_t)(CODE_STONE + hash_scramble((uint64_t)cell) % STONE_KINDS);
	return terrain == TERRAIN_HEDGE ? hedge_code(is_hedge, board, board_point(board, cell)) : 0;
}

static void board_cache_rebuild(struct board_cache *cache, const struct board *board)
{
	const struct level *level = &board->game->level;
	cache->size = board->size;
	cache->turned = board->turned;
	cache->has_walls = false;
	mosaic_destroy(cache->litter);
	cache->litter = NULL;
	memcpy(cache->terrain, level->terrain, (size_t)level_cells(level));
	tiling_reset(&cache->walls, cache->size);
	for (int cell = 0; cell < level_cells(level); cell++) {
		uint16_t code = terrain_code(board, cell);
		if (code)
			tiling_set(&cache->walls, board, cell, code);
		cache->has_walls |= code != 0;
	}
	for (struct body *body = cache->bodies; body < cache->bodies + SNAKES_MAX; body++) {
		if (body->tiling.cells) {
			tiling_reset(&body->tiling, cache->size);
			body->count = 0;
		}
	}
}

const struct tiling *board_cache_terrain(struct board_cache *cache, const struct board *board)
{
	const struct level *level = &board->game->level;
	if (cache->size.x != board->size.x || cache->size.y != board->size.y ||
	    cache->turned != board->turned ||
	    memcmp(cache->terrain, level->terrain, (size_t)level_cells(level)) != 0)
		board_cache_rebuild(cache, board);
	return cache->has_walls ? &cache->walls : NULL;
}

const struct mosaic *board_cache_litter(struct board_cache *cache, const struct board *board)
{
	enum { KINDS = 3, EVERY = 11 };
	if (cache->litter)
		return cache->litter;
	int cells = board->size.x * board->size.y;
	cache->litter = mosaic_create(cells);
	mosaic_reset(cache->litter, board->size.x, board->size.y);
	for (int cell = 0; cell < cells; cell++) {
		uint16_t code = (uint16_t)(hash_scramble((uint64_t)cell + 1) % (KINDS * EVERY));
		mosaic_set(cache->litter, cell, code <= KINDS ? code : 0);
	}
	return cache->litter;
}

static bool rings_agree(const struct segment *a, const struct segment *b, unsigned first,
			unsigned count)
{
	unsigned before_wrap = (unsigned)min_int((int)count, (int)(BOARD_CELLS_MAX - first));
	return memcmp(a + first, b + first, before_wrap * sizeof(*a)) == 0 &&
	       memcmp(a, b, (count - before_wrap) * sizeof(*a)) == 0;
}

static void body_drop(struct body *body, const struct board *board, unsigned count)
{
	for (unsigned i = 0; i < count; i++)
		tiling_set(&body->tiling, board,
			   body->ring[(body->first + i) % BOARD_CELLS_MAX].cell, 0);
	body->count -= count;
}

static void body_extend(struct body *body, const struct board *board, const struct snake *snake,
			unsigned count)
{
	for (; body->count < count; body->count++) {
		unsigned slot = (body->first + body->count) % BOARD_CELLS_MAX;
		unsigned next = (slot + 1) % BOARD_CELLS_MAX;
		body->ring[slot] = snake->ring[slot];
		body->ring[next] = snake->ring[next];
		tiling_set(&body->tiling, board, body->ring[slot].cell,
			   bend_code(board_way(board, body->ring[slot].heading),
				     board_way(board, body->ring[next].heading)));
	}
}

const struct tiling *board_cache_body(struct board_cache *cache, const struct board *board,
				      int index)
{
	const struct snake *snake = &board->game->snakes[index];
	struct body *body = &cache->bodies[index];
	if (!body->tiling.cells)
		tiling_reset(&body->tiling, cache->size);
	unsigned count = (unsigned)max_int(snake->length - NECK_SEGMENTS - TAIL_SEGMENTS, 0);
	unsigned first = (snake->head_slot - NECK_SEGMENTS + 1 - count) % BOARD_CELLS_MAX;
	unsigned gone = (first - body->first) % BOARD_CELLS_MAX, kept = body->count - gone;
	bool follows_on = gone < body->count && kept <= count &&
			  rings_agree(body->ring, snake->ring, first, kept + 1);
	body_drop(body, board, follows_on ? gone : body->count);
	body->first = first;
	body_extend(body, board, snake, count);
	return &body->tiling;
}
