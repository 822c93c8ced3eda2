#include "stage.h"

#include "paint/art.h"

const struct point small_sizes[8] = {{320, 240}, {240, 320}, {480, 320}, {320, 480},
				     {480, 272}, {640, 480}, {800, 480}, {480, 800}};

struct shown_game shown;
struct buffers buffers;
struct level level;

void open_screen(struct point size)
{
	if (buffers.painter)
		buffers_close(&buffers);
	buffers_open(&buffers, size, 0, PIXEL_XRGB8888);
}

int stage_tear_down(void **state)
{
	if (buffers.painter)
		buffers_close(&buffers);
	buffers.painter = NULL;
	return user_tear_down(state);
}

void make_level(int width, int height, bool wraps)
{
	level_init(&level);
	level.rules.width = width;
	level.rules.height = height;
	level.rules.wrap = wraps;
	level.rules.speed_up_every = 0;
}

const struct command *drawn_with(void (*draw)(const struct canvas *, const void *))
{
	for (int i = 0; i < buffers.scene->count; i++)
		if (buffers.scene->commands[i].drawing.draw == draw)
			return &buffers.scene->commands[i];
	return NULL;
}

const struct command *board_shown(const struct view *view)
{
	buffers_describe(&buffers, view);
	assert_non_null(drawn_with(draw_piece));
	assert_int_equal(drawn_with(draw_piece)->kind, COMMAND_MOSAIC);
	return drawn_with(draw_piece);
}

struct point head_shown(const struct view *view)
{
	buffers_describe(&buffers, view);
	assert_non_null(drawn_with(draw_head));
	return rect_centre(drawn_with(draw_head)->place);
}
