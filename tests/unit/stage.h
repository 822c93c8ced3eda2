/* A level, a game on it, and a screen in memory that shows it. */
#pragma once

#include "buffers.h"
#include "shown_game.h"
#include "user.h"

#include "gfx/command.h"

extern const struct point small_sizes[8];
extern struct level level;
extern struct shown_game shown;
extern struct buffers buffers;

/* In place of any that is open. */
void open_screen(struct point size);
/* A bare one, at an even speed. */
void make_level(int width, int height, bool wraps);

/* The first command that draws with `draw`; NULL if none does. */
const struct command *drawn_with(void (*draw)(const struct canvas *, const void *));
/* A body's mosaic, which has the place of the cells, and their size. */
const struct command *board_shown(const struct view *view);
struct point head_shown(const struct view *view);

int stage_tear_down(void **state);
#define STAGE_TEST(name) cmocka_unit_test_setup_teardown(name, scratch_enter, stage_tear_down)
