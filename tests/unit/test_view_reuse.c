/* While only the snakes glide, the last view is moved on rather than described again. */
#include "user.h"

#define FRAME (SECOND / 60)

static void assert_same_stage(const struct view *a, const struct view *b)
{
	assert_ptr_equal(a->board.game, b->board.game);
	assert_int_equal(a->board.progress, b->board.progress);
	assert_int_equal(a->board.moving, b->board.moving);
	assert_memory_equal(a->board.looks, b->board.looks, sizeof(a->board.looks));
	for (int i = 0; i < VIEW_STATS_MAX; i++)
		assert_string_equal(a->stats[i].value, b->stats[i].value);
	for (int i = 0; i < SNAKES_MAX; i++)
		assert_string_equal(a->seats[i].detail, b->seats[i].detail);
	assert_string_equal(a->notice, b->notice);
	assert_string_equal(a->panel.heading, b->panel.heading);
}

/* As the loop does it. Asked twice for the same moment, the ui describes it afresh. Returns how
 * many of the frames could reuse the view before. */
static int check_frames(int count)
{
	static struct view first;
	int reused = 0;
	for (int i = 0; i < count; i++) {
		user_wait(FRAME);
		nanos shown_at = box.now + FRAME / 4;
		reused += shown_at < first.board.glides_until;
		first = *ui_view(box.host.ui, shown_at);
		assert_same_stage(&first, ui_view(box.host.ui, shown_at));
	}
	return reused;
}

TEST(through_steps_and_meals_it_equals_one_described_afresh)
{
	user_start("--autopilot --level rush");
	assert_true(check_frames(900) > 450);
	assert_true(user_game()->eaten > 3);
	user_start("--autopilot --level feast --players 4");
	assert_true(check_frames(900) > 450);
}

TEST(a_press_or_news_shows_in_the_very_next_frame)
{
	user_start("--level endless");
	user_steer(PAD, DIR_UP);
	user_wait_for("playing");
	for (int i = 0; i < 40; i++) {
		check_frames(1 + i % 7);
		if (i % 2)
			user_steer(PAD, direction_turned(DIR_UP, i / 2 % 2));
		else
			ui_notify(box.host.ui, i % 4 ? "One" : "Another");
	}
	assert_screen("playing");
	user_press(PAD, ACTION_PAUSE);
	check_frames(1);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		USER_TEST(through_steps_and_meals_it_equals_one_described_afresh),
		USER_TEST(a_press_or_news_shows_in_the_very_next_frame),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
