#include "user.h"

#include "base/text.h"
#include "base/util.h"
#include "paint/theme.h"
#include "store/setting_keys.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#define FIRST_UNIX_TIME 1798891200

struct box box;
struct host_devices user_machine;

static struct settings settings;
static struct loop *loop;

/* Takes the place of the C library's: the screens must never wait for the disk. */
int fsync(int fd)
{
	(void)fd;
	if (box.host.ui && gettid() == getpid())
		fail_msg("a screen waits for fsync");
	return 0;
}

static void play_sound(void *context, enum sound sound, int volume)
{
	(void)context;
	box.sounds += sound < SOUND_PICKUP + PICKUP_KINDS && volume > 0;
	box.loudest = max_int(box.loudest, volume);
}

static void rumble(void *context, uint64_t device)
{
	(void)context;
	box.rumbled = device;
}

static void apply_bindings(void *context, const struct bindings *bindings)
{
	(void)context;
	box.bindings = bindings ? *bindings : (struct bindings){0};
}

static bool local_time(void *context, struct local_time *now)
{
	(void)context;
	*now = local_time_at((box.unix_offset + box.now) / SECOND);
	return box.clock_is_trusted;
}

void user_set_clock(int64_t unix_time, bool is_trusted)
{
	box.unix_offset = unix_time * SECOND - box.now;
	box.clock_is_trusted = is_trusted;
	user_wait(0);
}

static void load_settings(const char *flags)
{
	static char line[1024];
	char *argv[32];
	int argc = 0;
	struct arguments arguments;
	struct error error;
	const char *config = scratch_path("kmsnake.conf");
	TEXT_SET(line, "kmsnake --seed 0 --trace %s %s", scratch_path("trace"), flags);
	for (char *word = strtok(line, " "); word; word = strtok(NULL, " "))
		argv[argc++] = word;
	if (!arguments_parse(&arguments, argc, argv, &error) ||
	    !settings_load_from(
		    &settings,
		    &(struct config_paths){config, {scratch_path("boot.conf"), ""}, false},
		    &arguments, theme_names, &error))
		fail_msg("%s", error.text);
}

void user_start(const char *flags)
{
	struct error error;
	user_stop();
	load_settings(flags);
	loop = loop_create(&error);
	const struct host_devices devices = {.play_sound = play_sound,
					     .rumble = rumble,
					     .apply_bindings = apply_bindings,
					     .local_time = local_time,
					     .bus_address = user_machine.bus_address,
					     .has_controller = user_machine.has_controller,
					     .start_doctor = user_machine.start_doctor,
					     .loop = loop};
	setenv("TZ", "UTC", true);
	tzset();
	box.unix_offset = FIRST_UNIX_TIME * SECOND;
	if (!host_init(&box.host, &settings, NULL, &devices, &error))
		fail_msg("%s", error.text);
	box.now = loop_now();
	box.unix_offset -= box.now;
}

void user_stop(void)
{
	host_finish(&box.host);
	loop_destroy(loop);
	loop = NULL;
	box = (struct box){0};
}

int user_tear_down(void **state)
{
	user_stop();
	return scratch_leave(state);
}

/* The disk takes no time on this clock. */
static nanos advance(void)
{
	for (int i = 0; i < 2 && !box.jobs_are_stuck; i++) {
		ui_advance(box.host.ui, box.now);
		jobs_wait(box.host.jobs);
	}
	return ui_advance(box.host.ui, box.now);
}

void user_wait(nanos time)
{
	nanos end = box.now + time;
	for (nanos next; (next = advance()) <= end; box.now = next)
		assert_true(next > box.now);
	box.now = end;
	advance();
}

void user_wait_for(const char *screen)
{
	for (nanos end = box.now + 600 * SECOND;
	     strcmp(ui_screen_name(box.host.ui), screen) != 0;) {
		if (box.now > end)
			fail_msg("still on %s, not %s", ui_screen_name(box.host.ui), screen);
		user_wait(50 * MILLISECOND);
	}
}

void user_wait_for_points(void)
{
	user_wait_for("over");
	while (!user_view()->panel.item_count)
		user_wait(100 * MILLISECOND);
	user_wait(SECOND);
}

void user_act(struct action action, int device, struct view_target target)
{
	bool is_wasd = device == KEYBOARD_WASD;
	device = is_wasd ? KEYBOARD : device;
	action.controller = (struct controller){(uint64_t)device, is_wasd};
	action.device_kind = device == KEYBOARD ? DEVICE_KEYBOARD
			     : device == SCREEN ? DEVICE_TOUCH
						: DEVICE_GAMEPAD;
	ui_act(box.host.ui, &action, target, box.now);
	user_wait(0);
}

static const struct view_target nothing = {-1, 0};

void user_press(int device, enum action_kind kind)
{
	user_act((struct action){.kind = kind}, device, nothing);
}

void user_steer(int device, enum direction direction)
{
	user_act((struct action){.kind = ACTION_STEER, .direction = direction}, device, nothing);
}

const struct view *user_view(void)
{
	return ui_view(box.host.ui, box.now);
}

const struct game *user_game(void)
{
	assert_non_null(user_view()->board.game);
	return user_view()->board.game;
}

int user_find(const char *label)
{
	const struct view_panel *panel = &user_view()->panel;
	for (int i = 0; i < panel->item_count; i++)
		if (strncmp(panel->items[i].label, label, strlen(label)) == 0)
			return i;
	return -1;
}

void user_tap(const char *label)
{
	if (label && user_find(label) < 0)
		fail_msg("no \"%s\" on %s", label, ui_screen_name(box.host.ui));
	user_act((struct action){.kind = ACTION_TAP}, SCREEN,
		 (struct view_target){label ? user_find(label) : -1, 0});
}

void user_focus(int device, const char *label)
{
	for (int presses = 0; user_find(label) < 0 || user_view()->panel.focus != user_find(label);
	     presses++) {
		if (presses > 3 * VIEW_ITEMS_MAX)
			fail_msg("no \"%s\" on %s", label, ui_screen_name(box.host.ui));
		user_steer(device, DIR_DOWN);
	}
}

void user_choose(int device, const char *label)
{
	user_focus(device, label);
	user_press(device, ACTION_CONFIRM);
}

void user_enter_code(int device, const char *letters)
{
	for (; *letters; letters++)
		user_steer(device, (enum direction)strcspn(TURN_LETTERS, (char[]){*letters, '\0'}));
	if (device == SCREEN)
		user_tap("Confirm");
	else
		user_press(device, ACTION_CONFIRM);
}

void user_open_owners_menu(const char *code)
{
	user_choose(PAD, "Levels & options");
	user_choose(PAD, "Owner's menu");
	if (code)
		user_enter_code(PAD, code);
	assert_screen("owner");
}

void user_insert_coin(void)
{
	user_act((struct action){.kind = ACTION_BUTTON, .is_coin = true}, PAD, nothing);
}

void user_play_until(int device, int score)
{
	const struct game *game = user_game();
	struct pilot *pilot = pilot_create(game, 0, SKILL_HARD);
	while (!game->outcome && game->snakes[0].score < score) {
		uint32_t step = game->step;
		enum direction turn = pilot_choose(pilot, game);
		if (turn == DIR_DASH)
			user_press(device, ACTION_CONFIRM);
		else
			user_steer(device, turn);
		while (game->step == step)
			user_wait(20 * MILLISECOND);
	}
	pilot_destroy(pilot);
}

int user_traced(const char *event)
{
	char wanted[64];
	int count = 0;
	TEXT_SET(wanted, "\"event\":\"%s\"", event);
	for (const char *at = scratch_read(scratch_path("trace")); (at = strstr(at, wanted)); at++)
		count++;
	return count;
}

struct score user_best(const char *level)
{
	static struct level loaded;
	struct score_table table;
	struct scores *scores =
		scores_create(settings.state_dir, NULL, &(struct scores_handlers){0});
	assert_true(builtin_load(&loaded, level));
	scores_load_table(scores, &loaded, &table);
	scores_destroy(scores);
	return table.scores[0];
}
