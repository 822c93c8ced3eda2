/* The painter and the renderer on two buffers in memory, and games to show on them. */
#pragma once

#include "paint/painter.h"

/* What a buffer holds where nothing has been written. */
enum { STUDIO_BLANK = 0x5a };

struct studio {
	struct painter *painter;
	struct scene *scene;
	struct renderer *renderer;
	struct surface surfaces[2];
	int front;
	bool showing;
	struct damage damage;
	nanos changes_at;
};

/* `picture` is the upright size. Rows are padded. */
void studio_open(struct studio *studio, struct point picture, int rotation,
		 enum pixel_format format);
void studio_close(struct studio *studio);

void studio_describe(struct studio *studio, const struct view *view);
/* Paints the scene in the back buffer. False if there was no need. */
bool studio_render(struct studio *studio);
void studio_flip(struct studio *studio);
/* All three. */
bool studio_show(struct studio *studio, const struct view *view);
/* Shows the view and counts the pixels that this wrote. The others are spoilt. */
int studio_count_written(struct studio *studio, const struct view *view);
/* As after a switch of consoles: neither buffer can be trusted. */
void studio_lose_buffers(struct studio *studio);

/* Of the front buffer, in its own format and coordinates. */
uint32_t studio_pixel(const struct studio *studio, int x, int y);

int studio_theme_count(void);

/* A game and the stage that shows it. Too large for the stack. */
struct film {
	struct game game;
	struct view view;
	nanos stepped_at;
};

void film_start(struct film *film, const struct level *level, uint64_t seed, int snakes);
/* Takes a step, and shows its very beginning. */
void film_step(struct film *film, const enum direction turns[]);
void film_seek(struct film *film, int progress);
/* Turns that are mostly straight on and avoid a crash where they can. */
void film_wander(const struct film *film, struct rng *rng, enum direction turns[SNAKES_MAX]);
