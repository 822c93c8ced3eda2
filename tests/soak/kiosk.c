/* A public box's life, with coins, opening hours and daily resets. Visitors play, mash buttons,
 * pull plugs and walk off; the clock jumps and the power fails. Usage: kiosk DAYS STATE-DIR */
#include "box.h"

#include "base/util.h"
#include "paint/painter.h"
#include "paint/theme.h"

#include <dirent.h>
#include <malloc.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#define NEW_YEAR INT64_C(1798758000) /* 2027-01-01 00:00 in Berlin */

enum { WIDTH = 480, HEIGHT = 320, DEVICES = 5, UPTIME_DAYS_MAX = 40 };
enum { HEAP_MAX = 4 << 20, GROWTH_MAX = 64 << 10 };

struct world *world;
struct host host;
static struct painter *painter;
static struct scene *scene;
static struct renderer *renderer;
static long caches; /* the heap that drawing has kept, which goes up and down with the pictures */

void require(bool condition, const char *what)
{
	if (condition)
		return;
	log_line("day %d, visitor %ld: %s", (int)(world->now / DAY), world->visitors, what);
	exit(1);
}

void *share(size_t size)
{
	void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
	if (memory == MAP_FAILED)
		abort();
	return memory;
}

/* These two stand in for the C library's. No disk's cache is lost when a process ends. */
int clock_gettime(clockid_t clock, struct timespec *time)
{
	(void)clock;
	*time = (struct timespec){world->now / SECOND, (long)(world->now % SECOND)};
	return 0;
}

int fsync(int fd)
{
	(void)fd;
	return 0;
}

static int below(int count)
{
	return rng_below(&world->rng, count);
}

struct local_time wall_time(void)
{
	return local_time_at(NEW_YEAR + (world->now + world->clock_error) / SECOND);
}

static bool read_clock(void *context, struct local_time *time)
{
	(void)context;
	*time = wall_time();
	return world->is_trusted;
}

/* Saturday's night runs over the hour in which summer time begins and ends. */
static char hours_flag[] = "--hours=Mon-Fri 09:00-18:00, Sat 16:00-02:30";

static bool is_opening_time(void)
{
	struct local_time time = wall_time();
	int minute = time.second / 60;
	return !world->is_trusted || (time.weekday < 5	  ? minute >= 9 * 60 && minute < 18 * 60
				      : time.weekday == 5 ? minute >= 16 * 60
							  : minute < 2 * 60 + 30);
}

static bool is_closed(void)
{
	return !strcmp(ui_screen_name(host.ui), "closed");
}

static long heap_size(void)
{
	struct mallinfo2 usage = mallinfo2();
	return (long)(usage.uordblks + usage.hblkhd);
}

static const struct view *draw(void)
{
	static uint32_t pixels[WIDTH * HEIGHT];
	const struct frame frame = {{1, pixels, WIDTH, HEIGHT, WIDTH * 4, .format = PIXEL_XRGB8888},
				    .shown_at = world->now};
	const struct view *view = ui_view(host.ui, world->now + 16 * MILLISECOND);
	struct damage damage;
	long before = heap_size();
	painter_draw(painter, view, (struct point){WIDTH, HEIGHT}, scene);
	renderer_paint(renderer, scene, &frame, &damage);
	caches += heap_size() - before;
	return view;
}

/* The screens hear of the time only when they have asked to. */
static void pass(nanos time)
{
	nanos end = world->now + time;
	for (;;) {
		nanos next = ui_advance(host.ui, world->now);
		ledger_watch();
		require(next > world->now, "the screens asked to spin");
		require(!ui_has_quit(host.ui), "the kiosk quit");
		world->now = earlier(next, end);
		if (next > end)
			return;
		if (!below(20000))
			draw();
	}
}

/* They know the time to the second, so in a minute's first they may be behind. */
static void stand_empty(nanos time)
{
	pass(time);
	require(is_closed() != is_opening_time() || wall_time().second % 60 == 0,
		is_closed() ? "it is closed in opening hours" : "it is open after hours");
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

static void act(struct action action)
{
	ui_advance(host.ui, world->now);
	ledger_watch();
	if (action.is_coin)
		ledger_note_coin();
	ui_act(host.ui, &action, painter_target_of(painter, &action), world->now);
	ledger_watch();
	world->presses++;
}

static void press(bool plays_well)
{
	const struct view *view = below(200) ? ui_view(host.ui, world->now) : draw();
	int device = below(DEVICES), kind = below(2 * ACTION_QUIT);
	struct action action = {
		.kind = kind <= ACTION_QUIT ? (enum action_kind)kind : ACTION_STEER,
		.direction = (enum direction)below(DIR_NONE),
		.at = {below(WIDTH), below(HEIGHT)},
		.letter = "A\b7\0\0\0\0\0"[below(8)],
		.device_kind = (enum device_kind)device,
		.controller = {(uint64_t)device + 1, below(2)},
		.is_coin = !below(ui_game_moves(host.ui) ? 400 : 40),
	};
	bool steers = plays_well && ui_game_moves(host.ui);
	if (steers) {
		action.kind = ACTION_STEER;
		action.direction = steer_greedily(view->board.game);
	}
	act(action);
	pass(below(steers ? 120 : 900) * MILLISECOND);
}

/* Of the right length, and blind, as the owner would enter it after hours. */
static void guess_code(void)
{
	struct action action = {.device_kind = DEVICE_GAMEPAD, .controller = {1, 0}};
	for (int i = 0; i <= 8; i++) {
		action.kind = i < 8 ? ACTION_STEER : ACTION_CONFIRM;
		action.direction = (enum direction)below(DIR_NONE);
		act(action);
		pass(300 * MILLISECOND);
	}
	world->guesses++;
}

static void meddle(void)
{
	uint64_t device = (uint64_t)below(DEVICES) + 1;
	if (below(2))
		ui_device_lost(host.ui, device, world->now);
	else
		ui_set_visible(host.ui, false, world->now);
	pass(below(20) * SECOND);
	ui_device_found(host.ui, device, world->now);
	ui_set_visible(host.ui, true, world->now);
}

/* Somebody sets it: rightly, or wrong by hours, days or years either way. */
static void set_clock(void)
{
	static const nanos spans[] = {HOUR, DAY, 365 * DAY};
	bool was_right = world->is_trusted && !world->clock_error;
	world->clock_error = was_right ? (below(11) - 5) * spans[below(COUNT_OF(spans))] : 0;
	world->is_trusted = true;
	world->clock_jumps++;
	pass(0);
}

/* False if it is time for the box to go down, whatever is on screen. */
static bool receive_visitor(nanos down_at)
{
	bool plays_well = below(2), is_last = world->now >= down_at;
	world->visitors++;
	for (int left = below(is_closed() ? 20 : plays_well ? 1500 : 300); left >= 0; left--) {
		press(plays_well);
		if (!strcmp(ui_screen_name(host.ui), "code"))
			guess_code();
		if (!below(300))
			meddle();
		if (!below(world->clock_error ? 3000 : 30000))
			set_clock();
	}
	if (is_last || below(2)) /* or the next one was waiting */
		return !is_last;
	pass(10 * MINUTE);
	const struct view *view = draw();
	require(view->form == FORM_TITLE || view->invitation[0] || is_closed(),
		"a screen is stuck");
	do {
		if (is_closed()) /* by somebody who sits out each wait */
			guess_code();
		stand_empty(below(2 * 60 * 60) * SECOND);
	} while (is_closed() && below(12));
	return true;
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

static void boot(void)
{
	static struct settings settings;
	char *flags[] = {"kmsnake",
			 "--kiosk",
			 "--coins=2",
			 hours_flag,
			 "--scores-reset=daily",
			 "--owner-code=UDLRRLDU",
			 "--screen-off=120",
			 "--seed=1",
			 "--state-dir",
			 (char *)world->state_dir};
	struct arguments arguments;
	struct error error;
	require(arguments_parse(&arguments, COUNT_OF(flags), flags, &error), error.text);
	require(settings_load(&settings, &arguments, theme_names, &error), error.text);
	require(host_init(&host, &settings, NULL, &(struct host_devices){.local_time = read_clock},
			  &error),
		error.text);
	painter = painter_create(0);
	scene = scene_create();
	renderer = renderer_create();
	world->boots++;
}

static void run_until(nanos down_at)
{
	boot();
	int fds = count_fds();
	long settled = 0;
	while (receive_visitor(down_at)) {
		require(heap_size() < HEAP_MAX, "the heap is too large");
		if (is_closed()) { /* no game is open, so one night is like another */
			settled = settled ? settled : heap_size() - caches;
			require(heap_size() - caches < settled + GROWTH_MAX,
				"the heap keeps growing");
		}
		require(count_fds() == fds, "files were left open");
	}
	printf("day %d, %ld KiB of heap: ", (int)(world->now / DAY), heap_size() >> 10);
	if (below(2))
		host_finish(&host);
	else
		world->power_cuts++;
	ledger_check();
	ledger_print();
}

/* A Pi comes back in 1970, and knows that it cannot trust that. */
static void stay_off(void)
{
	world->now += below(4) ? below(60) * SECOND : below(3 * 24) * HOUR;
	if (below(2))
		return;
	world->clock_error = -NEW_YEAR * SECOND - world->now;
	world->is_trusted = false;
}

int main(int argc, char *argv[])
{
	world = share(sizeof(*world));
	require(argc == 3, "usage: kiosk DAYS STATE-DIR");
	*world = (struct world){argv[2], {30}, .is_trusted = true};
	setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3", true);
	tzset();
	ledger_open();
	for (nanos end = strtol(argv[1], NULL, 10) * DAY; world->now < end; stay_off()) {
		int status;
		nanos uptime = below(4) ? below(48) * HOUR : below(UPTIME_DAYS_MAX) * DAY;
		if (!fork()) {
			run_until(earlier(world->now + uptime, end));
			return 0;
		}
		require(wait(&status) > 0 && !status, "the box failed");
	}
	printf("%ld visitors, %ld presses, %ld guesses at the code, %ld boots, %ld power cuts, "
	       "%ld jumps of the clock\n",
	       world->visitors, world->presses, world->guesses, world->boots, world->power_cuts,
	       world->clock_jumps);
	return 0;
}
