/* What a terminal shows of players and prizes. */
#include "party.h"

#include "paint/text_view.h"

static struct grid grid = {.columns = 80, .rows = 24};

/* Of the board's cells, with either half in that ink. */
static int count_inked(enum ink ink)
{
	int count = 0;
	assert_true(text_view_draw(user_view(), &grid));
	for (int i = grid.columns; i < grid.columns * grid.rows; i++)
		count += grid.cells[i].ink == ink || grid.cells[i].paper == ink;
	return count;
}

/* Below the header. */
static bool shows(const struct view *view, const char *text)
{
	char all[80 * 24 + 1] = "";
	assert_true(text_view_draw(view, &grid));
	for (int i = 0; i < grid.columns * grid.rows; i++)
		all[i] = (char)(grid.cells[i].character < 128 ? grid.cells[i].character : '#');
	return strstr(all + grid.columns, text);
}

TEST(only_a_second_teammate_is_striped)
{
	party_start_on_lanes("Teams", 4);
	assert_true(count_inked(INK_YELLOW) && count_inked(INK_GREEN) && count_inked(INK_CYAN));
	party_start_on_lanes("Survival", 3);
	assert_int_equal(count_inked(INK_YELLOW), 0);
}

TEST(each_snake_has_its_number_until_the_round_starts)
{
	party_start_on_lanes("Survival", 3);
	assert_true(shows(user_view(), "1") && shows(user_view(), "2") && shows(user_view(), "3"));
	user_wait_for("playing");
	assert_false(shows(user_view(), "3"));
}

TEST(a_button_shows_its_medal)
{
	struct view view = {.form = FORM_PAGE, .panel = {.item_count = 1}};
	assert_false(shows(&view, "medal"));
	view.panel.items[0].emblem = (struct view_emblem){EMBLEM_MEDAL, MEDAL_SILVER};
	assert_true(shows(&view, "Silver medal"));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		USER_TEST(only_a_second_teammate_is_striped),
		USER_TEST(each_snake_has_its_number_until_the_round_starts),
		cmocka_unit_test(a_button_shows_its_medal),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
