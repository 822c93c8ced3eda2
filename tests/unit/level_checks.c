#include "level_checks.h"

#include "base/util.h"
#include "game/level_text.h"
#include "game/pilot.h"
#include "paint/painter.h"
#include "paint/text_view.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { PICTURE_SIDE_MAX = 256, FRAMES_MAX = 4, WORK_MAX = 20000 /* steps times cells */ };

struct screen {
	struct painter *painter;
	struct scene *scene;
	struct renderer *renderer;
	struct surface surface;
};

static void check_prints_back(const struct level *level)
{
	static struct level copy;
	struct error error;
	char *text = level_print(level);
	bool parsed = level_parse(&copy, "copy.level", text, strlen(text), &error);
	size_t from = offsetof(struct level, rules);
	assert(parsed && !strcmp(level->name, copy.name) && !strcmp(level->author, copy.author));
	assert(!memcmp((const char *)level + from, (char *)&copy + from, sizeof(copy) - from));
	free(text);
}

/* On the stage or as a menu's preview, somewhere within the latest step. */
static void draw(const struct screen *screen, const struct game *game, struct rng *rng)
{
	static struct grid grid;
	nanos stepped_at = (game->step + 1) * SECOND;
	struct view view = {
		.form = rng_below(rng, 4) ? FORM_STAGE : FORM_PAGE,
		.now = stepped_at + rng_below(rng, 1000) * MILLISECOND,
		.board = {.game = game, .moving = !game->outcome},
		.seat_count = game->snake_count > 1 ? game->snake_count : 0,
	};
	memcpy(view.caption, game->level.name, sizeof(game->level.name));
	view.board.progress = game->step ? rng_below(rng, VIEW_PROGRESS_FULL) : VIEW_PROGRESS_FULL;
	view.board.won_at = game->outcome == OUTCOME_WON ? stepped_at : 0;
	for (int i = 0; i < game->snake_count; i++) {
		view.board.looks[i] = DIR_NONE;
		view.board.crashed_at[i] = game->snakes[i].crash ? stepped_at : 0;
	}
	painter_draw(screen->painter, &view, surface_picture_size(&screen->surface), screen->scene);
	renderer_paint(screen->renderer, screen->scene, &(struct frame){.back = screen->surface},
		       &(struct damage){0});
	grid.columns = 1 + rng_below(rng, GRID_COLUMNS_MAX);
	grid.rows = 1 + rng_below(rng, GRID_ROWS_MAX);
	text_view_draw(&view, &grid);
}

static void play(struct game *game, const struct screen *screen, struct rng *rng)
{
	struct pilot *pilots[SNAKES_MAX] = {0};
	int steps = 10 + WORK_MAX / level_cells(&game->level), frames = 1;
	bool jostled = !rng_below(rng, 4); /* into positions that no pilot would choose */
	for (int i = 0; i < game->snake_count; i++)
		pilots[i] = pilot_create(game, i, (enum skill)rng_below(rng, SKILL_COUNT));
	draw(screen, game, rng);
	while (!game->outcome && steps--) {
		enum direction turns[SNAKES_MAX] = {0};
		for (int i = 0; i < game->snake_count; i++) {
			if (!game->snakes[i].crash)
				turns[i] = pilot_choose(pilots[i], game);
			if (jostled && !rng_below(rng, 8))
				turns[i] = (enum direction)rng_below(rng, DIR_NONE);
		}
		game_step(game, turns);
		assert(game_interval(game) >= SPEED_MIN);
		if (game->outcome || (!rng_below(rng, 4) && frames++ < FRAMES_MAX))
			draw(screen, game, rng);
	}
	for (int i = 0; i < SNAKES_MAX; i++)
		pilot_destroy(pilots[i]);
}

static void check_plays(const struct level *level, struct rng *rng)
{
	static struct game game;
	static uint32_t pixels[PICTURE_SIDE_MAX * PICTURE_SIDE_MAX];
	int width = 64 + rng_below(rng, PICTURE_SIDE_MAX - 63);
	int height = 64 + rng_below(rng, PICTURE_SIDE_MAX - 63);
	struct screen screen = {
		painter_create(rng_below(rng, 26)),
		scene_create(),
		renderer_create(),
		{1, pixels, width, height, width * 4, .format = PIXEL_XRGB8888},
	};
	bool fits = game_init(&game, level, rng_next(rng), 1);
	assert(fits);
	play(&game, &screen, rng);
	int snakes = 2 + rng_below(rng, SNAKES_MAX - 1);
	if (game_init(&game, level, rng_next(rng), snakes))
		play(&game, &screen, rng);
	renderer_destroy(screen.renderer);
	scene_destroy(screen.scene);
	painter_destroy(screen.painter);
}

bool check_level(const char *path, const void *data, size_t size)
{
	static struct level level;
	struct error error;
	struct rng rng = {0};
	if (!level_parse(&level, path, data, size, &error)) {
		assert(!strncmp(error.text, path, strlen(path)));
		return false;
	}
	for (size_t i = 0; i < size; i++)
		rng.state = hash_add(rng.state, ((const uint8_t *)data)[i]);
	check_prints_back(&level);
	check_plays(&level, &rng);
	return true;
}
