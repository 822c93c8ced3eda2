/* The recent matches, on disk and on screen. */
#include "party.h"

#include "store/matches.h"

#include <unistd.h>

#define STATE ".local/state/kmsnake"

TEST(a_match_is_saved_and_watched_to_its_podium)
{
	party_start_on_lanes("Survival", 4);
	user_wait_for_points();
	party_play_next_round();
	party_play_next_round();
	party_open_lobby("", 1);
	user_choose(PAD, "Recent matches");
	user_choose(PAD, "P4 · 9–6–3–0");
	assert_screen("replay");
	ui_device_lost(box.host.ui, PAD, box.now);
	user_wait(30 * SECOND);
	assert_int_equal(user_traced("end"), 2 * 3);
	assert_int_equal(user_view()->seating, SEATING_PODIUM);
	assert_string_equal(party_points(), "0 3 6 9");
	user_choose(PAD, "Stop watching");

	char *text = scratch_read(scratch_path(STATE "/matches/1.match"));
	strstr(text, "earned = 1")[strlen("earned = ")] = '3';
	scratch_write(STATE "/matches/1.match", text);
	user_choose(PAD, "P4");
	assert_screen("matches");
	assert_contains(user_view()->notice, "round 1: the moves earn seat 2 1 points, not 3");
	user_choose(PAD, "Back");
	assert_false(party_seat(0)->taken);
}

TEST(only_the_latest_matches_are_kept_and_the_owners_copies_stay)
{
	struct error error;
	int numbers[MATCHES_KEPT + 1];
	scratch_write(STATE "/matches/1-final.match", "");
	for (int i = 0; i < MATCHES_KEPT + 2; i++)
		assert_true(matches_add(scratch_path(STATE), "", MATCHES_KEPT, &error));
	assert_int_equal(matches_list(scratch_path(STATE), numbers, MATCHES_KEPT + 1, &error),
			 MATCHES_KEPT);
	assert_int_equal(numbers[MATCHES_KEPT - 1], 3);
	assert_int_equal(access(scratch_path(STATE "/matches/1-final.match"), F_OK), 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		USER_TEST(a_match_is_saved_and_watched_to_its_podium),
		USER_TEST(only_the_latest_matches_are_kept_and_the_owners_copies_stay),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
