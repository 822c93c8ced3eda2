#include "board_cache.h"

#include <stdlib.h>
#include <string.h>

/* The layer holds `count` segments, from slot `first` of the snake's ring towards its head. `ring`
 * has those and the slot above each, since a bend is made of both headings. */
struct body {
	struct layer layer;
	bool is_reversed;
	unsigned first, count;
	struct segment ring[BOARD_CELLS_MAX];
};

/* What has come up on the level's terrain, or is about to. */
struct risen {
	int ring, warning; /* the next to close, and its cells' code or 0 */
	struct cell_set stones;
};

/* The meadow's chequer needs none. A camera's plain floor has them to show that it moves. */
enum tufts { TUFTS_NONE, TUFTS_SCATTERED, TUFTS_IN_ROWS };
enum { SCATTERED_EVERY = 11, ROWS_APART = 5 }; /* cells */

struct board_cache {
	struct point size;
	bool turned;
	enum tufts tufts;
	struct layer walls;
	uint8_t terrain[BOARD_CELLS_MAX];
	struct risen risen;
	struct mosaic *darkness; /* NULL until it is wanted */
	struct point dark_size;
	uint8_t dark_cells[BOARD_CELLS_MAX];
	struct body bodies[GHOST_BODY + 1];
};

static void layer_reset(struct layer *layer, struct point size)
{
	if (!layer->cells)
		*layer = (struct layer){mosaic_create(BOARD_CELLS_MAX),
					mosaic_create(BOARD_CELLS_MAX / BLOCK_SIDE / BLOCK_SIDE)};
	mosaic_reset(layer->cells, size.x, size.y);
	mosaic_reset(layer->blocks, divide_up(size.x, BLOCK_SIDE), divide_up(size.y, BLOCK_SIDE));
}

static void layer_finish(const struct layer *layer)
{
	mosaic_destroy(layer->cells);
	mosaic_destroy(layer->blocks);
}

static void layer_set(const struct layer *layer, const struct board *board, int cell, uint16_t code)
{
	struct point at = board_point(board, cell);
	int block = at.y / BLOCK_SIDE * divide_up(board->size.x, BLOCK_SIDE) + at.x / BLOCK_SIDE;
	unsigned bit = 1U << (at.y % BLOCK_SIDE * BLOCK_SIDE + at.x % BLOCK_SIDE);
	unsigned others = mosaic_get(layer->blocks, block) & ~bit;
	mosaic_set(layer->cells, at.y * board->size.x + at.x, code);
	mosaic_set(layer->blocks, block,
		   (uint16_t)(code && code < CODE_TUFT ? others | bit : others));
}

struct board_cache *board_cache_create(void)
{
	return allocate(1, sizeof(struct board_cache));
}

void board_cache_destroy(struct board_cache *cache)
{
	layer_finish(&cache->walls);
	mosaic_destroy(cache->darkness);
	for (int i = 0; i < COUNT_OF(cache->bodies); i++)
		layer_finish(&cache->bodies[i].layer);
	free(cache);
}

/* A portal is overgrown once a ring has closed over either end. */
static enum terrain terrain_shown(const struct game *game, int cell)
{
	enum terrain terrain = game_terrain(game, cell);
	if (terrain == TERRAIN_PORTAL && !portal_is_open(game, level_portal_at(&game->level, cell)))
		return TERRAIN_HEDGE;
	return terrain;
}

static bool is_hedge(const void *context, struct point at)
{
	const struct board *board = context;
	int cell =
		board->turned ? (at.x + 1) * board->size.y - 1 - at.y : at.y * board->size.x + at.x;
	return rect_contains((struct rect){0, 0, board->size.x, board->size.y}, at) &&
	       terrain_shown(board->game, cell) == TERRAIN_HEDGE;
}

uint16_t stone_code(int cell)
{
	return (uint16_t)(CODE_STONE + hash_scramble((uint64_t)cell) % STONE_KINDS);
}

static enum tufts tufts_of(const struct board *board)
{
	if (board_is_followed(board))
		return TUFTS_IN_ROWS;
	return board->game->level.scenery == SCENERY_MEADOW ? TUFTS_NONE : TUFTS_SCATTERED;
}

static uint16_t tuft_code(enum tufts tufts, const struct level *level, int cell)
{
	if (tufts == TUFTS_NONE)
		return 0;
	uint32_t luck = (uint32_t)hash_scramble((uint64_t)cell + 1);
	struct point at = level_point(level, cell);
	bool grows = tufts == TUFTS_SCATTERED ? luck / TUFT_PLACES % SCATTERED_EVERY == 0
					      : at.x % ROWS_APART == 1 && at.y % ROWS_APART == 1;
	return grows ? (uint16_t)(CODE_TUFT + luck % TUFT_PLACES) : 0;
}

static uint16_t terrain_code(const struct board_cache *cache, const struct board *board, int cell)
{
	const struct level *level = &board->game->level;
	const struct risen *risen = &cache->risen;
	if (level->terrain[cell] == TERRAIN_STONE || cell_set_has(&risen->stones, cell))
		return stone_code(cell);
	if (terrain_shown(board->game, cell) == TERRAIN_HEDGE)
		return hedge_code(is_hedge, board, board_point(board, cell));
	if (risen->warning && level_ring(level, cell) == risen->ring)
		return (uint16_t)risen->warning;
	return tuft_code(cache->tufts, level, cell);
}

/* Only the cells that differ count as changed. An empty mosaic need not be told of empty cells. */
static void lay_terrain(struct board_cache *cache, const struct board *board, bool is_empty)
{
	for (int cell = 0; cell < level_cells(&board->game->level); cell++) {
		uint16_t code = terrain_code(cache, board, cell);
		if (code || !is_empty)
			layer_set(&cache->walls, board, cell, code);
	}
}

static void board_cache_empty(struct board_cache *cache, const struct board *board)
{
	const struct level *level = &board->game->level;
	cache->size = board->size;
	cache->turned = board->turned;
	cache->tufts = tufts_of(board);
	memcpy(cache->terrain, level->terrain, (size_t)level_cells(level));
	layer_reset(&cache->walls, cache->size);
	for (struct body *body = cache->bodies; body < cache->bodies + COUNT_OF(cache->bodies);
	     body++) {
		if (body->layer.cells) {
			layer_reset(&body->layer, cache->size);
			body->count = 0;
		}
	}
}

/* A stone that is still rising is drawn by itself. */
static void risen_find(struct risen *risen, struct paint *paint, const struct board *board)
{
	const struct game *game = board->game;
	int left = game_closing_in(game);
	int stage = clamp_int((RING_MS - left) * WARNING_STAGES / RING_MS, 0, WARNING_STAGES - 1);
	risen->ring = game->closed_rings;
	risen->warning = left && !game->outcome ? CODE_WARNING + stage : 0;
	risen->stones = game->stones;
	for (const struct view_effect *effect = board->view->effects;
	     effect < board->view->effects + VIEW_EFFECTS_MAX && effect->kind; effect++)
		if (stone_rise(paint, board, effect) < UNIT)
			cell_set_put(&risen->stones, effect->cell, false);
}

void board_cache_update(struct paint *paint, const struct board *board)
{
	struct board_cache *cache = paint->cache;
	const struct level *level = &board->game->level;
	struct risen risen;
	risen_find(&risen, paint, board);
	bool is_new = cache->size.x != board->size.x || cache->size.y != board->size.y ||
		      cache->turned != board->turned || cache->tufts != tufts_of(board) ||
		      memcmp(cache->terrain, level->terrain, (size_t)level_cells(level)) != 0;
	if (is_new)
		board_cache_empty(cache, board);
	if (is_new || memcmp(&cache->risen, &risen, sizeof(risen)) != 0) {
		cache->risen = risen;
		lay_terrain(cache, board, is_new);
	}
}

const struct layer *board_cache_terrain(const struct board_cache *cache)
{
	return &cache->walls;
}

const struct mosaic *board_cache_darkness(struct board_cache *cache, const struct board *board,
					  const struct dark_grid *grid)
{
	static const uint16_t opacities[DARKNESS_FULL + 1] = {0, 64, 124, 180, 224, 256};
	uint8_t cells[BOARD_CELLS_MAX];
	int width = grid->size.x, count = width * grid->size.y;
	if (!cache->darkness || memcmp(&cache->dark_size, &grid->size, sizeof(grid->size)) != 0) {
		mosaic_destroy(cache->darkness);
		cache->darkness = mosaic_create(count);
		cache->dark_size = grid->size;
		mosaic_reset(cache->darkness, width, grid->size.y);
		memset(cache->dark_cells, 0, (size_t)count);
	}
	darkness_find(cells, grid, board->game, board->view->progress);
	for (int row = 0; row < count; row += width) {
		if (memcmp(cells + row, cache->dark_cells + row, (size_t)width) == 0)
			continue;
		for (int cell = row; cell < row + width; cell++)
			if (cells[cell] != cache->dark_cells[cell])
				mosaic_set(cache->darkness, cell,
					   opacities[cache->dark_cells[cell] = cells[cell]]);
	}
	return cache->darkness;
}

static bool rings_agree(const struct segment *a, const struct segment *b, unsigned first,
			unsigned count)
{
	unsigned before_wrap = (unsigned)min_int((int)count, (int)(BOARD_CELLS_MAX - first));
	return memcmp(a + first, b + first, before_wrap * sizeof(*a)) == 0 &&
	       memcmp(a, b, (count - before_wrap) * sizeof(*a)) == 0;
}

static unsigned body_slot(const struct body *body, unsigned index)
{
	return (body->first + (body->is_reversed ? -index : index)) % BOARD_CELLS_MAX;
}

static void body_drop(struct body *body, const struct board *board, unsigned count)
{
	for (unsigned i = 0; i < count; i++)
		layer_set(&body->layer, board, body->ring[body_slot(body, i)].cell, 0);
	body->count -= count;
}

static void body_extend(struct body *body, const struct board *board, const struct snake *snake,
			unsigned count)
{
	for (; body->count < count; body->count++) {
		unsigned slot = body_slot(body, body->count), above = (slot + 1) % BOARD_CELLS_MAX;
		body->ring[slot] = snake->ring[slot];
		body->ring[above] = snake->ring[above];
		struct segment in = ring_segment(snake->ring, slot, body->is_reversed, 0);
		struct segment out = ring_segment(snake->ring, slot, body->is_reversed, -1);
		layer_set(&body->layer, board, in.cell,
			  bend_code(board_way(board, in.heading), board_way(board, out.heading)));
	}
}

const struct layer *board_cache_body(struct board_cache *cache, const struct board *board,
				     const struct glide *glide, int index)
{
	struct body *body = &cache->bodies[index];
	if (!body->layer.cells)
		layer_reset(&body->layer, cache->size);
	struct middle middle = middle_of(glide);
	int count = middle.count;
	unsigned first = glide_slot(glide, middle.first + count - 1);
	unsigned gone =
		(body->is_reversed ? body->first - first : first - body->first) % BOARD_CELLS_MAX;
	unsigned kept = body->count - gone;
	unsigned lowest = body->is_reversed ? body_slot(body, body->count - 1) : first;
	bool follows_on = body->is_reversed == glide->is_reversed && gone < body->count &&
			  kept <= (unsigned)count &&
			  rings_agree(body->ring, glide->snake->ring, lowest, kept + 1);
	body_drop(body, board, follows_on ? gone : body->count);
	body->is_reversed = glide->is_reversed;
	body->first = first;
	body_extend(body, board, glide->snake, (unsigned)count);
	return &body->layer;
}
