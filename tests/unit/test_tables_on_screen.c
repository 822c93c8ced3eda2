/* Which table a game goes to, and how the screens come by the tables. */
#include "user.h"

#include "base/text.h"
#include "base/util.h"
#include "game/level_text.h"
#include "game/pilot.h"
#include "store/files.h"
#include "store/tables.h"

#include <stdlib.h>
#include <unistd.h>

static void choose_pace(const char *pace, const char *level)
{
	char text[128];
	user_stop();
	snprintf(text, sizeof(text), "kmsnake-choices = 1\nlevel = %s\npace = %s\n", level, pace);
	scratch_write(".local/state/kmsnake/choices", text);
	user_start("");
}

TEST(a_pace_takes_its_share_of_every_step_of_the_game)
{
	static const char *const paces[] = {"normal", "slow", "fast", "wild"};
	static const char *const levels[] = {"classic", "pocket", "garden-08", "fine"};
	static const int percents[] = {100, 140, 70, 50};
	static struct game normal, paced;
	scratch_write(".local/share/kmsnake/levels/fine.level",
		      "speed-up-every = 1\nspeed-up-by = 1");
	for (int i = 0; i < 16; i++) {
		choose_pace(paces[i % 4], levels[i / 4]);
		user_choose(PAD, "Play");
		game_copy(i % 4 ? &paced : &normal, user_game());
		for (int eaten = 0; i % 4 && eaten < 120; eaten++) {
			normal.eaten = paced.eaten = eaten;
			int wanted = game_interval(&normal) * percents[i % 4] / 100;
			assert_in_range(game_interval(&paced), wanted, wanted + 1);
		}
	}
}

/* Stores a game that eats `foods`, and claims `cheat` points more. */
static void store_game(const struct level *level, int foods, int cheat)
{
	static struct game game;
	static struct replay replay;
	char table[SCORE_ID_SIZE], path[128];
	assert_true(game_init(&game, level, level->daily.seed ? level->daily.seed : 1, 1));
	struct pilot *pilot = pilot_create(&game, 0, SKILL_HARD);
	replay_finish(&replay);
	while (game.eaten < foods && !game.outcome) {
		enum direction turn = pilot_choose(pilot, &game);
		turns_record(&replay.turns, &game, 0, turn);
		game_step(&game, &turn);
	}
	pilot_destroy(pilot);
	replay_seal(&replay, &game);
	replay.score += cheat;
	table_name(table, level);
	TEXT_SET(path, ".local/state/kmsnake/scores/%s/%010d.replay", table, replay.score);
	char *text = replay_print(&replay);
	scratch_write(path, text);
	free(text);
}

static struct level *corridor(const char *keys)
{
	static struct level level;
	char text[256];

	snprintf(text, sizeof(text),
		 "%s\nlength = 1\nfoods = 20\nspeed-up-every = 2\n[map]\n>********************.\n#",
		 keys);
	scratch_write(".local/share/kmsnake/levels/corridor.level", text);
	assert_true(level_parse(&level, "corridor", text, strlen(text), &(struct error){0}));
	return &level;
}

TEST(scores_under_the_old_rules_stay_on_screen_and_the_list_scrolls)
{
	struct level *level = corridor("");
	level->rules.speed = 75; /* Wild, as 1.0.0 had it */
	level->rules.fastest = 30;
	for (int foods = 1; foods <= 10; foods++)
		store_game(level, foods, 0);
	level->rules.speed_up_tenths /= 2;
	for (int foods = 11; foods <= 20; foods++)
		store_game(level, foods, 0);

	choose_pace("wild", "corridor");
	user_choose(PAD, "High scores");
	assert_string_equal(user_view()->panel.items[1].value, "200");
	assert_int_equal(user_view()->panel.below, 10);
	user_choose(PAD, "10.  --- · old rules");
	assert_screen("replay");
	user_wait_for("scores");
	assert_int_equal(user_view()->panel.above, 10);
	user_tap("Back");
	assert_screen("title");
}

TEST(a_copy_of_a_daily_level_shows_the_scores_that_it_had)
{
	struct level *level = corridor("name = Daily 2026-05-04");
	level->daily.date = 20260504;
	store_game(level, 3, 0);
	choose_pace("normal", "corridor");
	user_choose(PAD, "High scores");
	user_choose(PAD, "1.  --- · old rules");
	assert_screen("replay");
}

TEST(another_games_level_shows_the_scores_that_it_had)
{
	static const struct {
		const char *pace, *settings, *rules_then;
	} cases[] = {
		{"normal", "", ""},
		{"fast", "", "speed = 105\nfastest = 42"},
		{"normal", "foods = 2\nlives = 5", "foods = 2"},
	};
	static struct level level;
	scratch_write(".local/share/kmsnake/levels/lane.nsnake",
		      "start\n############\n#  @       #\n#          #\n############\nend\n");
	for (int i = 0; i < COUNT_OF(cases); i++) {
		char text[128];
		user_stop();
		snprintf(text, sizeof(text), "%s\n[map]\n..>.......\n..........\n",
			 cases[i].rules_then);
		assert_true(level_parse(&level, "then", text, strlen(text), &(struct error){0}));
		store_game(&level, 1 + i, 0);
		scratch_write(".config/kmsnake/kmsnake.conf", cases[i].settings);
		choose_pace(cases[i].pace, "lane");
		user_choose(PAD, "High scores");
		user_choose(PAD, "1.  --- · old rules");
		assert_int_equal(user_game()->level.rules.speed, level.rules.speed);
		assert_int_equal(user_game()->level.rules.foods, level.rules.foods);
	}
}

TEST(the_daily_level_shows_the_scores_from_before_its_twist)
{
	static struct level level;
	user_start("--level daily");
	level = user_game()->level;
	user_stop();
	level_drop_added_keys(&level);
	store_game(&level, 3, 0);
	choose_pace("normal", "daily");
	user_choose(PAD, "High scores");
	user_choose(PAD, "1.  --- · old rules");
	assert_int_equal(user_game()->level.daily.date, level.daily.date);
}

TEST(an_arena_shows_the_scores_from_its_former_map)
{
	scratch_copy_scores("tests/fixtures/arenas-1.0.0");
	for (int i = 0; i < 2; i++) {
		choose_pace("normal", i ? "arena-3" : "arena-1");
		user_choose(PAD, "High scores");
		user_choose(PAD, "1.  --- · old rules");
		assert_screen("replay");
		assert_int_not_equal(user_game()->level.rules.width, 30);
	}
}

TEST(the_daily_level_is_the_same_however_it_is_spelt)
{
	user_start("--level daily --seed 1");
	uint64_t seed = user_game()->seed;
	user_start("--level Daily --seed 2");
	assert_int_equal(user_game()->seed, seed);
	assert_int_not_equal(user_game()->level.daily.date, 0);
}

static atomic_bool disk_is_back;

static void stall(void *job, const atomic_bool *stop)
{
	(void)job;
	while (!disk_is_back && !*stop)
		usleep(1000);
}

static void do_nothing(void *job)
{
	(void)job;
}

TEST(no_screen_waits_for_a_save_or_a_check)
{
	struct level *level = corridor("");
	store_game(level, 2, 0);
	store_game(level, 1, 990);
	choose_pace("normal", "corridor");
	box.jobs_are_stuck = true;
	for (enum lane lane = 0; lane < LANE_COUNT; lane++) {
		struct job *job = calloc(1, sizeof(*job));
		*job = (struct job){stall, do_nothing, NULL};
		jobs_add(box.host.jobs, lane, job);
	}
	user_choose(PAD, "Play");
	user_press(PAD, ACTION_CONFIRM);
	user_wait_for("initials");
	user_tap("Done");
	user_choose(PAD, "High scores");
	assert_string_equal(user_view()->panel.items[1].value, "1000");
	assert_string_equal(user_view()->panel.items[2].label, "2.  AAA");
	assert_int_equal(user_traced("score-saved"), 0);

	box.jobs_are_stuck = false;
	disk_is_back = true;
	user_wait(0);
	assert_string_equal(user_view()->panel.items[1].label, "1.  AAA");
	assert_string_equal(user_view()->panel.items[2].value, "20");
	assert_int_equal(user_traced("score-saved"), 2);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		USER_TEST(a_pace_takes_its_share_of_every_step_of_the_game),
		USER_TEST(scores_under_the_old_rules_stay_on_screen_and_the_list_scrolls),
		USER_TEST(a_copy_of_a_daily_level_shows_the_scores_that_it_had),
		USER_TEST(another_games_level_shows_the_scores_that_it_had),
		USER_TEST(the_daily_level_shows_the_scores_from_before_its_twist),
		USER_TEST(an_arena_shows_the_scores_from_its_former_map),
		USER_TEST(the_daily_level_is_the_same_however_it_is_spelt),
		USER_TEST(no_screen_waits_for_a_save_or_a_check),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
