#include "studio.h"

#include "base/text.h"
#include "paint/theme.h"

#include <stdlib.h>
#include <string.h>

enum { ROW_PADDING = 64 };

void studio_open(struct studio *studio, struct point picture, int rotation,
		 enum pixel_format format)
{
	*studio = (struct studio){.painter = painter_create(0),
				  .scene = scene_create(),
				  .renderer = renderer_create()};
	struct point size = rotation % 180 ? (struct point){picture.y, picture.x} : picture;
	int pitch = size.x * (format == PIXEL_RGB565 ? 2 : 4) + ROW_PADDING;
	for (int i = 0; i < 2; i++) {
		void *pixels =
			memset(allocate(size.y, pitch), STUDIO_BLANK, (size_t)pitch * size.y);
		studio->surfaces[i] = (struct surface){.id = 1 + i,
						       .pixels = pixels,
						       .width = size.x,
						       .height = size.y,
						       .pitch = pitch,
						       .format = format,
						       .rotation = rotation};
	}
}

void studio_close(struct studio *studio)
{
	painter_destroy(studio->painter);
	scene_destroy(studio->scene);
	renderer_destroy(studio->renderer);
	for (int i = 0; i < 2; i++)
		free(studio->surfaces[i].pixels);
}

void studio_describe(struct studio *studio, const struct view *view)
{
	studio->changes_at = painter_draw(studio->painter, view,
					  surface_picture_size(studio->surfaces), studio->scene);
}

bool studio_render(struct studio *studio)
{
	struct frame frame = {studio->surfaces[!studio->front],
			      .front_id = studio->showing ? studio->surfaces[studio->front].id : 0};
	return renderer_paint(studio->renderer, studio->scene, &frame, &studio->damage);
}

void studio_flip(struct studio *studio)
{
	studio->front = !studio->front;
	studio->showing = true;
}

bool studio_show(struct studio *studio, const struct view *view)
{
	studio_describe(studio, view);
	if (!studio_render(studio))
		return false;
	studio_flip(studio);
	return true;
}

int studio_count_written(struct studio *studio, const struct view *view)
{
	const struct surface *back = &studio->surfaces[!studio->front];
	memset(back->pixels, STUDIO_BLANK, (size_t)back->pitch * back->height);
	if (!studio_show(studio, view))
		return 0;
	uint32_t blank = STUDIO_BLANK * (back->format == PIXEL_RGB565 ? 0x0101U : 0x01010101U);
	int written = 0;
	for (int y = 0; y < back->height; y++)
		for (int x = 0; x < back->width; x++)
			written += studio_pixel(studio, x, y) != blank;
	return written;
}

int studio_theme_count(void)
{
	int count = 0;
	while (theme_names[count])
		count++;
	return count;
}

void studio_lose_buffers(struct studio *studio)
{
	studio->showing = false;
	for (int i = 0; i < 2; i++)
		studio->surfaces[i].id += 2;
}

uint32_t studio_pixel(const struct studio *studio, int x, int y)
{
	const struct surface *front = &studio->surfaces[studio->front];
	const void *row = (const char *)front->pixels + y * front->pitch;
	return front->format == PIXEL_RGB565 ? ((const uint16_t *)row)[x]
					     : ((const uint32_t *)row)[x];
}

static void film_keep_score(struct film *film)
{
	struct view *view = &film->view;
	for (int i = 0; i < view->seat_count; i++) {
		TEXT_SET(view->seats[i].name, "P%d", i + 1);
		TEXT_SET(view->seats[i].detail, "%d", film->game.snakes[i].score);
		view->seats[i].out = film->game.snakes[i].crash;
	}
	if (view->seat_count)
		return;
	view->stats[0] = (struct view_stat){"Score", ""};
	view->stats[1] = (struct view_stat){"Best", "1250"};
	TEXT_SET(view->stats[0].value, "%d", film->game.snakes[0].score);
}

void film_start(struct film *film, const struct level *level, uint64_t seed, int snakes)
{
	if (!game_init(&film->game, level, seed, snakes))
		abort();
	film->stepped_at = SECOND;
	film->view = (struct view){
		.form = FORM_STAGE,
		.board = {&film->game, .moving = true,
			  .looks = {DIR_NONE, DIR_NONE, DIR_NONE, DIR_NONE}},
		.seat_count = snakes > 1 ? snakes : 0,
		.hints = {{"Arrows", "Steer"}, {"Space", "Pause"}},
	};
	text_copy(film->view.caption, sizeof(film->view.caption), level->name);
	film_keep_score(film);
	film_seek(film, VIEW_PROGRESS_FULL);
}

void film_step(struct film *film, const enum direction turns[])
{
	struct game *game = &film->game;
	struct view_board *board = &film->view.board;
	film->stepped_at += game_interval(game) * MILLISECOND;
	game_step(game, turns);
	nanos interval = game_interval(game) * MILLISECOND;
	for (int i = 0; i < game->snake_count; i++) {
		const struct snake *snake = &game->snakes[i];
		if (snake->crash && !board->crashed_at[i])
			board->crashed_at[i] = film->stepped_at;
	}
	for (const struct event *event = game->events; event < game->events + game->event_count;
	     event++) {
		if (event->kind != EVENT_EAT)
			continue;
		memmove(board->meals + 1, board->meals,
			sizeof(board->meals) - sizeof(*board->meals));
		board->meals[0] =
			(struct view_meal){event->item.kind, event->item.cell, event->snake, 10,
					   film->stepped_at + interval * 2 / 3};
	}
	board->won_at = game->outcome == OUTCOME_WON ? film->stepped_at + interval : 0;
	film_keep_score(film);
	film_seek(film, 0);
}

void film_seek(struct film *film, int progress)
{
	film->view.board.progress = min_int(progress, VIEW_PROGRESS_FULL);
	film->view.now = film->stepped_at +
			 game_interval(&film->game) * MILLISECOND * progress / VIEW_PROGRESS_FULL;
}

void film_wander(const struct film *film, struct rng *rng, enum direction turns[SNAKES_MAX])
{
	for (int i = 0; i < SNAKES_MAX; i++)
		turns[i] = rng_below(rng, 3) ? DIR_NONE : (enum direction)rng_below(rng, 4);
	for (int i = 0; i < film->game.snake_count; i++)
		for (int way = 0; way < 4 && game_foresee(&film->game, turns, i); way++)
			turns[i] = (enum direction)way;
}
