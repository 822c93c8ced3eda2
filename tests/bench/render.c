/* What a frame costs natively, from the view to the last pixel written. `render NAME` runs only the
 * rows whose names contain NAME, for a profiler. */
#include "../unit/buffers.h"
#include "../unit/shown_game.h"

#include "base/text.h"
#include "game/builtin.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { FRAMES = 3000, REPAINTS = 21, FRAMES_A_STEP = 9, SAMPLED_EVERY = 47 };

#define FRAME_TIME (SECOND / 60)

struct trial {
	const char *name;
	void (*direct)(struct shown_game *shown, int frame); /* makes the view of each frame */
	int side, length, snakes;
	struct point picture;
	int rotation;
	enum pixel_format format;
};

static nanos cpu_time(void)
{
	struct timespec now;
	clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
	return now.tv_sec * SECOND + now.tv_nsec;
}

/* Round a cycle through every cell, so that any length survives. */
static enum direction cycle_turn(const struct game *game, int index)
{
	struct point at = level_point(&game->level, snake_head(&game->snakes[index]));
	int last = game->level.rules.width - 1;
	if (at.x == 0)
		return at.y ? DIR_UP : DIR_RIGHT;
	if (at.y % 2 == 0)
		return at.x == last ? DIR_DOWN : DIR_RIGHT;
	return at.x == 1 && at.y != last ? DIR_DOWN : DIR_LEFT;
}

static void take_step(struct shown_game *shown)
{
	enum direction turns[SNAKES_MAX];
	for (int i = 0; i < shown->game->snake_count; i++)
		turns[i] = cycle_turn(shown->game, i);
	shown_step(shown, turns);
}

static void play(struct shown_game *shown, int frame)
{
	if (frame % FRAMES_A_STEP == 0)
		take_step(shown);
	shown_seek(shown, (frame % FRAMES_A_STEP + 1) * VIEW_PROGRESS_FULL / FRAMES_A_STEP);
}

static void race(struct shown_game *shown, int frame)
{
	shown->view.board.racing = true;
	shown->view.shift = 1 + frame / 1200;
	TEXT_SET(shown->view.invitation, "Press any button to play");
	for (int i = 0; i < 12; i++)
		take_step(shown);
	shown_seek(shown, VIEW_PROGRESS_FULL);
}

static void show_panel(struct shown_game *shown, enum view_form form, int count, int frame)
{
	struct view *view = &shown->view;
	view->form = form;
	view->board.moving = false;
	view->now = SECOND + frame * FRAME_TIME;
	view->panel.item_count = count;
	for (int i = 0; i < count; i++)
		TEXT_SET(view->panel.items[i].label, "Menu item %d", i);
}

static void open_title(struct shown_game *shown, int frame)
{
	show_panel(shown, FORM_TITLE, 7, frame);
	shown->view.since = shown->view.now - frame % 48 * FRAME_TIME;
}

static void move_focus(struct shown_game *shown, int frame)
{
	show_panel(shown, FORM_PAGE, VIEW_ITEMS_MAX, frame);
	TEXT_SET(shown->view.panel.heading, "Levels");
	shown->view.panel.focus = frame % VIEW_ITEMS_MAX;
}

static void open_over(struct shown_game *shown, int frame)
{
	while (!shown->game->outcome)
		shown_step(shown, (enum direction[]){DIR_NONE});
	show_panel(shown, FORM_STAGE, 3, frame);
	TEXT_SET(shown->view.panel.heading, "Game over");
	shown->view.since = shown->view.board.crashed_at[0] =
		shown->view.now - frame % 30 * FRAME_TIME;
}

static void celebrate(struct shown_game *shown, int frame)
{
	show_panel(shown, FORM_STAGE, 0, frame);
	shown->view.board.won_at = shown->view.now - frame % 150 * FRAME_TIME;
}

static void set_scene(struct shown_game *shown, const struct trial *trial)
{
	static struct level level;
	builtin_load(&level, "classic");
	level.rules.width = level.rules.height = trial->side;
	level.rules.length = trial->length;
	level.rules.speed_up_every = 0;
	level.has_map = true;
	level.start_count = trial->snakes;
	for (int i = 0; i < trial->snakes; i++)
		level.starts[i] = (struct start){trial->side * (2 + 32 * i) + 4, DIR_RIGHT};
	shown_start(shown, &level, 1, trial->snakes);
	while (shown->game->snakes[0].growth)
		take_step(shown);
}

static nanos timed_show(struct buffers *buffers, const struct view *view)
{
	nanos start = cpu_time();
	buffers_show(buffers, view);
	return cpu_time() - start;
}

static int compare_nanos(const void *a, const void *b)
{
	return (*(const nanos *)a > *(const nanos *)b) - (*(const nanos *)a < *(const nanos *)b);
}

static double percentile_us(nanos times[], int count, int percent)
{
	int rank = count * percent / 100;
	qsort(times, count, sizeof(times[0]), compare_nanos);
	return (double)times[rank] / 1e3;
}

static void run(const struct trial *trial)
{
	static struct shown_game shown;
	static nanos times[FRAMES], repaints[REPAINTS];
	struct buffers buffers;
	buffers_open(&buffers, trial->picture, trial->rotation, trial->format);
	set_scene(&shown, trial);
	trial->direct(&shown, 0);
	double first = (double)timed_show(&buffers, &shown.view) / 1e3, mean = 0, share = 0;
	buffers_lose(&buffers);
	for (int i = -2; i < FRAMES; i++) {
		trial->direct(&shown, i + 3);
		times[max_int(i, 0)] = timed_show(&buffers, &shown.view);
	}
	for (int i = 0; i < FRAMES; i++)
		mean += (double)times[i] / 1e3 / FRAMES;
	for (int i = 0; i < REPAINTS; i++) {
		buffers_lose(&buffers);
		repaints[i] = timed_show(&buffers, &shown.view);
	}
	int samples = 0;
	for (int i = 1; i < FRAMES / 2; i++) {
		trial->direct(&shown, FRAMES + 2 + i);
		if (i % SAMPLED_EVERY) {
			buffers_show(&buffers, &shown.view);
			continue;
		}
		buffers_describe(&buffers, &shown.view);
		share += (double)buffers_count_written(&buffers) / trial->picture.x /
			 trial->picture.y;
		samples++;
	}
	double repaint = percentile_us(repaints, REPAINTS, 50);
	printf("%-28s %8.1f %8.1f %9.0f %7.1f %8.2f%% %8.0f\n", trial->name, mean,
	       percentile_us(times, FRAMES, 99), repaint, repaint / mean, 100 * share / samples,
	       first);
	buffers_close(&buffers);
}

int main(int argc, char **argv)
{
	const struct point hd = {1920, 1080};
	const struct trial trials[] = {
		{"play, classic", play, 30, 4, 1, hd, 0, PIXEL_XRGB8888},
		{"play, 40x40, 4 cells", play, 40, 4, 1, hd, 0, PIXEL_XRGB8888},
		{"play, 40x40, 900 cells", play, 40, 900, 1, hd, 0, PIXEL_XRGB8888},
		{"play, 20x20", play, 20, 4, 1, hd, 0, PIXEL_XRGB8888},
		{"play, 8x8", play, 8, 4, 1, hd, 0, PIXEL_XRGB8888},
		{"four players, 128x128", play, 128, 900, 4, hd, 0, PIXEL_XRGB8888},
		{"play, 4K", play, 30, 4, 1, {3840, 2160}, 0, PIXEL_XRGB8888},
		{"play, rotated 90", play, 30, 4, 1, {1080, 1920}, 90, PIXEL_XRGB8888},
		{"play, RGB565", play, 30, 4, 1, hd, 0, PIXEL_RGB565},
		{"camera, 800x480, 92x92", play, 92, 200, 1, {800, 480}, 0, PIXEL_XRGB8888},
		{"camera, 128x128", play, 128, 200, 1, hd, 0, PIXEL_XRGB8888},
		{"attract, 12 steps a frame", race, 30, 400, 1, hd, 0, PIXEL_XRGB8888},
		{"title, opening", open_title, 30, 4, 1, hd, 0, PIXEL_XRGB8888},
		{"menu, focus moving", move_focus, 30, 4, 1, hd, 0, PIXEL_XRGB8888},
		{"game over, opening", open_over, 30, 40, 1, hd, 0, PIXEL_XRGB8888},
		{"win, confetti", celebrate, 30, 400, 1, hd, 0, PIXEL_XRGB8888},
	};
	printf("%-28s %8s %8s %9s %7s %9s %8s\n", "CPU microseconds", "frame", "99th", "repaint",
	       "ratio", "written", "first");
	for (int i = 0; i < COUNT_OF(trials); i++)
		if (argc < 2 || strstr(trials[i].name, argv[1]))
			run(&trials[i]);
	return 0;
}
