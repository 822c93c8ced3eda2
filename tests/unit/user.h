/* Someone at the screens, on a made-up clock. The host and the stored files are the real ones, in
 * a scratch folder. */
#pragma once

#include "scratch.h"

#include "app/host.h"

/* Devices. A user_press() of KEYBOARD_WASD is the keyboard's second side. */
enum { KEYBOARD = 1, PAD, OTHER_PAD, SCREEN, KEYBOARD_WASD };

struct box {
	struct host host;
	nanos now;
	int sounds, loudest;
	uint64_t rumbled;
	struct bindings bindings;
	nanos unix_offset; /* from `now` */
	bool clock_is_trusted;
	bool jobs_are_stuck; /* user_wait() does not wait for them */
};

extern struct box box;
/* The next start takes its bus, `has_controller` and doctor from here. At first it has none. */
extern struct host_devices user_machine;

/* Starts the program, or starts it again, with flags that are separated by spaces. The seed is 0
 * unless they give one. The scratch files kmsnake.conf and boot.conf stand for /etc's and the boot
 * partition's. */
void user_start(const char *flags);
/* Quits it. */
void user_stop(void);
int user_tear_down(void **state);

/* Makes the clock jump. It starts untrusted, at noon UTC on Saturday, 2 January 2027. */
void user_set_clock(int64_t unix_time, bool is_trusted);
void user_wait(nanos time);
/* Fails if the screen does not open within ten minutes. */
void user_wait_for(const char *screen);
/* Until a round of several snakes has ended, and the menu after it listens. */
void user_wait_for_points(void);
void user_act(struct action action, int device, struct view_target target);
void user_press(int device, enum action_kind kind);
void user_steer(int device, enum direction direction);
/* Taps the item whose label starts so, or nothing in particular for NULL. */
void user_tap(const char *label);
/* The item in view whose label starts so, or -1. */
int user_find(const char *label);
/* Gets to that item with directions. */
void user_focus(int device, const char *label);
/* The same, and confirms it. */
void user_choose(int device, const char *label);
/* Directions from TURN_LETTERS, then confirm. */
void user_enter_code(int device, const char *letters);
/* From the title. `code` is NULL where none is needed. */
void user_open_owners_menu(const char *code);
void user_insert_coin(void);
/* Steers like the autopilot until the score is reached or the game ends. */
void user_play_until(int device, int score);

const struct view *user_view(void);
/* The one on screen. */
const struct game *user_game(void);
/* How many events of that name the trace has. */
int user_traced(const char *event);
/* The best score on disk for a built-in level at its own rules; zeroed if there is none. */
struct score user_best(const char *level);

#define assert_screen(name) assert_string_equal(ui_screen_name(box.host.ui), name)
#define USER_TEST(name) cmocka_unit_test_setup_teardown(name, scratch_enter, user_tear_down)
