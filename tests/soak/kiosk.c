/* Days of a kiosk's life on a made-up clock: the real screens, painter and stored files, and
 * visitors who play, mash buttons, pull plugs and walk off. Usage: kiosk DAYS STATE-DIR */
#include "app/host.h"
#include "base/util.h"
#include "paint/painter.h"
#include "paint/theme.h"
#include "platform/loop.h"

#include <dirent.h>
#include <malloc.h>
#include <stdlib.h>
#include <string.h>

#define MINUTE (60 * SECOND)
#define DAY (24 * 60 * MINUTE)

enum { WIDTH = 480, HEIGHT = 320, DEVICES = 5, GROWTH_MAX = 256 << 10 };

static struct host host;
static struct rng rng = {30};
static nanos now;
static struct painter *painter;
static struct scene *scene;
static struct renderer *renderer;
static long presses, visitors;

static void require(bool condition, const char *what)
{
	if (condition)
		return;
	log_line("after %ld visitors: %s", visitors, what);
	exit(1);
}

static const struct view *draw(void)
{
	static uint32_t pixels[WIDTH * HEIGHT];
	const struct frame frame = {
		{1, pixels, WIDTH, HEIGHT, WIDTH * 4, .format = PIXEL_XRGB8888}, 0, now};
	const struct view *view = ui_view(host.ui, now + 16 * MILLISECOND);
	struct damage damage;
	painter_draw(painter, view, (struct point){WIDTH, HEIGHT}, scene);
	renderer_paint(renderer, scene, &frame, &damage);
	return view;
}

static void pass(nanos time)
{
	nanos end = now + time;
	for (nanos next; (next = ui_advance(host.ui, now)) <= end; now = next) {
		require(next > now, "the screens asked to spin");
		if (!rng_below(&rng, 2000))
			draw();
	}
	ui_advance(host.ui, now = end);
	require(!ui_has_quit(host.ui), "the kiosk quit");
}

/* Well enough to earn scores: towards the food, if that is not fatal at once. */
static enum direction steer_greedily(const struct game *game)
{
	struct point head = level_point(&game->level, snake_head(&game->snakes[0]));
	struct point food = level_point(&game->level, game->items[0].cell);
	enum direction turns[SNAKES_MAX] = {0}, best = DIR_UP;
	for (int best_merit = INT_MIN; turns[0] < DIR_NONE; turns[0]++) {
		struct point by = direction_vector(turns[0]);
		int merit = by.x * (food.x - head.x) + by.y * (food.y - head.y);
		if (direction_opposite(turns[0]) != snake_heading(&game->snakes[0]) &&
		    !game_foresee(game, turns, 0) && merit > best_merit) {
			best_merit = merit;
			best = turns[0];
		}
	}
	return best;
}

static void press(bool plays_well)
{
	const struct view *view = rng_below(&rng, 8) ? ui_view(host.ui, now) : draw();
	int device = rng_below(&rng, DEVICES), kind = rng_below(&rng, 2 * ACTION_QUIT);
	struct action action = {
		.kind = kind <= ACTION_QUIT ? (enum action_kind)kind : ACTION_STEER,
		.direction = (enum direction)rng_below(&rng, DIR_NONE),
		.at = {rng_below(&rng, WIDTH), rng_below(&rng, HEIGHT)},
		.letter = "A\b7\0\0\0\0\0"[rng_below(&rng, 8)],
		.device_kind = (enum device_kind)device,
		.controller = {(uint64_t)device + 1, rng_below(&rng, 2)},
	};
	bool steers = plays_well && view->board.moving && !view->invitation[0];
	if (steers) {
		action.kind = ACTION_STEER;
		action.direction = steer_greedily(view->board.game);
	}
	ui_act(host.ui, &action, painter_target_at(painter, action.at), now);
	presses++;
	pass(rng_below(&rng, steers ? 120 : 900) * MILLISECOND);
}

static void meddle(void)
{
	uint64_t device = (uint64_t)rng_below(&rng, DEVICES) + 1;
	bool unplugs = rng_below(&rng, 2);
	if (unplugs)
		ui_device_lost(host.ui, device, now);
	else
		ui_set_visible(host.ui, false, now);
	pass(rng_below(&rng, 20) * SECOND);
	ui_device_found(host.ui, device, now);
	ui_set_visible(host.ui, true, now);
}

static void receive_visitor(void)
{
	bool plays_well = rng_below(&rng, 2);
	visitors++;
	for (int left = rng_below(&rng, plays_well ? 3000 : 300); left >= 0; left--) {
		press(plays_well);
		if (!rng_below(&rng, 300))
			meddle();
	}
	if (rng_below(&rng, 2)) /* the next one was waiting */
		return;
	pass(4 * MINUTE);
	const struct view *view = draw();
	require(view->form == FORM_TITLE || view->invitation[0], "a screen is stuck");
	pass(rng_below(&rng, 60) * MINUTE);
}

static int count_fds(void)
{
	DIR *folder = opendir("/proc/self/fd");
	int count = 0;
	require(folder, "cannot list the open files");
	while (readdir(folder))
		count++;
	closedir(folder);
	return count;
}

static void soak(int days)
{
	nanos began = now;
	int fds = count_fds();
	size_t settled_heap = SIZE_MAX - GROWTH_MAX;
	for (int day = 1; day <= days; day++) {
		while (now < began + day * DAY)
			receive_visitor();
		struct mallinfo2 usage = mallinfo2();
		size_t heap = usage.uordblks + usage.hblkhd;
		printf("day %d: %ld visitors, %ld presses, %zu KiB of heap\n", day, visitors,
		       presses, heap >> 10);
		require(count_fds() == fds, "files were left open");
		require(heap < settled_heap + GROWTH_MAX, "the heap keeps growing");
		if (day == 2)
			settled_heap = heap;
	}
}

int main(int argc, char *argv[])
{
	static struct settings settings;
	struct error error;
	require(argc == 3, "usage: kiosk DAYS STATE-DIR");
	char *flags[] = {"kmsnake",  "--kiosk",	    "--screen-off=600",
			 "--seed=1", "--state-dir", argv[2]};
	struct arguments arguments;
	require(arguments_parse(&arguments, COUNT_OF(flags), flags, &error), error.text);
	require(settings_load(&settings, &arguments, theme_names, &error), error.text);
	require(host_init(&host, &settings, NULL, &(struct host_devices){0}, &error), error.text);
	painter = painter_create(0);
	scene = scene_create();
	renderer = renderer_create();
	now = loop_now() + 3650 * DAY; /* far past where 32 bits of milliseconds end */
	soak((int)strtol(argv[1], NULL, 10));
	host_finish(&host);
	renderer_destroy(renderer);
	scene_destroy(scene);
	painter_destroy(painter);
	return 0;
}
