#include "unit.h"

#include "platform/display/log_limit.h"
#include "platform/display/pacer.h"

#define PERIOD (16 * MILLISECOND)
#define BLANKING (MILLISECOND - MILLISECOND / 3)
#define START (SECOND * 86400 * 365)

/* A screen whose vblanks fall on multiples of PERIOD. */
struct screen {
	struct pacer pacer;
	nanos driver_needs; /* the frame this long before a vblank */
	nanos lead;	    /* from the latest frame's beginning to its vblank */
	int dropped;
};

static struct screen screen_with(nanos driver_needs)
{
	struct screen screen = {.pacer = {.period = PERIOD, .blanking = BLANKING},
				.driver_needs = driver_needs};
	pacer_flipped(&screen.pacer, 1, START);
	return screen;
}

static void show(struct screen *screen, nanos cost, bool heavy)
{
	struct pacer *pacer = &screen->pacer;
	nanos last = pacer->vblank_at, due = pacer_due(pacer, heavy);
	assert_int_equal(pacer_begin(pacer, due), last + PERIOD);
	pacer_end(pacer, due, due + cost, heavy);
	nanos vblank = ((due + cost + screen->driver_needs) / PERIOD + 1) * PERIOD;
	pacer_flipped(pacer, 1, vblank);
	screen->lead = vblank - due;
	screen->dropped += (int)((vblank - last) / PERIOD - 1);
}

static void show_many(struct screen *screen, int count, nanos cost)
{
	while (count--)
		show(screen, cost, false);
}

TEST(a_frame_begins_as_late_as_its_cost_allows)
{
	for (nanos cost = MILLISECOND / 4; cost < PERIOD - MILLISECOND; cost += MILLISECOND) {
		struct screen screen = screen_with(MILLISECOND / 2);
		show(&screen, cost, true);
		show_many(&screen, 500, cost);
		assert_int_equal(screen.dropped, 0);
		assert_in_range(screen.lead, cost, cost * 5 / 4 + MILLISECOND);
	}
}

TEST(a_spike_that_recurs_is_soon_expected_and_forgotten_when_it_stops)
{
	struct screen screen = screen_with(0);
	for (int step = 0; step < 50; step++) {
		show_many(&screen, 1 + step, MILLISECOND / 2);
		show(&screen, 9 * MILLISECOND, false);
	}
	assert_int_equal(screen.dropped, PACER_SPIKE_REPEATS);
	show_many(&screen, PACER_FRAMES_KEPT + 1, MILLISECOND / 2);
	assert_true(screen.lead < 2 * MILLISECOND);
}

TEST(stalls_now_and_then_leave_no_lag_behind)
{
	struct screen screen = screen_with(0);
	for (int stall = 0; stall < 20; stall++) {
		show_many(&screen, 200, MILLISECOND);
		show(&screen, (stall % 2 ? 9 : 40) * MILLISECOND, false);
		show_many(&screen, 2, MILLISECOND);
		assert_true(screen.lead <= MILLISECOND * 9 / 4);
	}
}

TEST(stalls_that_no_early_start_could_hide_add_no_lag)
{
	struct screen screen = screen_with(0);
	for (int stall = 0; stall < 20; stall++) {
		show(&screen, PERIOD + MILLISECOND, false);
		show_many(&screen, 10, MILLISECOND);
	}
	assert_true(screen.lead <= MILLISECOND * 9 / 4);
}

TEST(a_mode_with_a_long_blanking_drops_nothing)
{
	struct screen screen = screen_with(3 * MILLISECOND / 2);
	screen.pacer.blanking = screen.driver_needs;
	show_many(&screen, 10000, MILLISECOND / 4);
	assert_int_equal(screen.dropped, 0);
}

TEST(a_stall_after_the_frame_was_handed_over_is_not_blamed_on_the_driver)
{
	struct screen screen = screen_with(0);
	for (int step = 0; step < 100; step++) {
		show(&screen, 4 * MILLISECOND, false);
		show_many(&screen, 8, MILLISECOND);
		screen.driver_needs = step % 10 == 9 ? PERIOD : 0;
		show(&screen, MILLISECOND, false);
		screen.driver_needs = 0;
	}
	show(&screen, MILLISECOND, false);
	assert_int_equal(screen.lead, 5 * MILLISECOND);
}

TEST(a_fade_that_a_button_starts_drops_nothing_and_leaves_no_lag_behind)
{
	struct screen screen = screen_with(0);
	show_many(&screen, 100, MILLISECOND / 2);
	show(&screen, 12 * MILLISECOND, true);
	show_many(&screen, 20, 12 * MILLISECOND);
	show_many(&screen, 2, MILLISECOND / 2);
	assert_int_equal(screen.dropped, 0);
	assert_true(screen.lead < 2 * MILLISECOND);
}

TEST(a_driver_that_needs_its_frames_early_gets_them_early)
{
	struct screen screen = screen_with(7 * MILLISECOND);
	show_many(&screen, 60, MILLISECOND);
	screen.dropped = 0;
	show_many(&screen, 100000, MILLISECOND);
	assert_in_range(screen.dropped, 0, 51);
	screen.driver_needs = 0;
	show_many(&screen, 20000, MILLISECOND);
	assert_true(screen.lead < 3 * MILLISECOND);
}

TEST(a_frame_that_changed_nothing_holds_the_next_until_after_its_vblank)
{
	struct pacer pacer = screen_with(0).pacer;
	assert_int_equal(pacer_begin(&pacer, START + 10 * PERIOD + 5), START + 11 * PERIOD);
	assert_int_equal(pacer_due(&pacer, true), START + 11 * PERIOD);
	assert_int_equal(pacer_begin(&pacer, pacer_due(&pacer, false)), START + 12 * PERIOD);
}

TEST(without_vblank_frames_keep_a_beat_that_does_not_drift)
{
	struct pacer pacer = {.period = PERIOD};
	pacer_begin(&pacer, START);
	for (int frame = 1; frame < 1000; frame++) {
		pacer_flipped(&pacer, 0, pacer.shown_at + MILLISECOND);
		assert_int_equal(pacer_due(&pacer, frame % 2), START + frame * PERIOD);
		pacer_begin(&pacer, START + frame * PERIOD + frame % 5 * MILLISECOND);
	}
}

TEST(without_vblank_a_stall_is_not_made_up_for)
{
	struct pacer pacer = {.period = PERIOD};
	pacer_begin(&pacer, START);
	assert_int_equal(pacer_begin(&pacer, START + SECOND), START + SECOND);
	assert_int_equal(pacer_due(&pacer, false), START + SECOND + PERIOD);
}

TEST(a_lasting_fault_is_logged_once)
{
	struct log_limit limit = {0};
	int lines = 0;
	for (int second = 0; second < 86400; second++)
		lines += log_limit_admits(&limit, &(struct error){"busy"}, second * SECOND);
	assert_int_equal(lines, 1);
}

TEST(a_flapping_fault_gets_its_share_of_each_hour)
{
	static const struct error lines[] = {{"lost"}, {"found"}};
	struct log_limit limit = {0};
	int logged = 0;
	for (int second = 0; second < 3 * 3600; second++)
		logged += log_limit_admits(&limit, &lines[second % 2], second * SECOND);
	assert_int_equal(logged, 3 * LOG_LINES_AN_HOUR);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_frame_begins_as_late_as_its_cost_allows),
		cmocka_unit_test(a_spike_that_recurs_is_soon_expected_and_forgotten_when_it_stops),
		cmocka_unit_test(
			a_fade_that_a_button_starts_drops_nothing_and_leaves_no_lag_behind),
		cmocka_unit_test(stalls_now_and_then_leave_no_lag_behind),
		cmocka_unit_test(stalls_that_no_early_start_could_hide_add_no_lag),
		cmocka_unit_test(a_mode_with_a_long_blanking_drops_nothing),
		cmocka_unit_test(
			a_stall_after_the_frame_was_handed_over_is_not_blamed_on_the_driver),
		cmocka_unit_test(a_driver_that_needs_its_frames_early_gets_them_early),
		cmocka_unit_test(
			a_frame_that_changed_nothing_holds_the_next_until_after_its_vblank),
		cmocka_unit_test(without_vblank_frames_keep_a_beat_that_does_not_drift),
		cmocka_unit_test(without_vblank_a_stall_is_not_made_up_for),
		cmocka_unit_test(a_lasting_fault_is_logged_once),
		cmocka_unit_test(a_flapping_fault_gets_its_share_of_each_hour),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
