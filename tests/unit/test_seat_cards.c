/* Whatever a card says of its snake fits on it. */
#include "painting.h"
#include "party.h"

#include "base/language.h"
#include "base/text.h"

static const struct point sizes[] = {{320, 240}, {480, 320},   {480, 800},  {640, 480},
				     {800, 480}, {1280, 1024}, {1920, 1080}};

static const char *fault_with(struct view view, const char *detail, struct point size)
{
	for (int i = 0; i < view.seat_count; i++) {
		TEXT_SET(view.seats[i].detail, "%s", detail);
		view.seats[i].shields = strstr(detail, "999") ? SHIELDS_MAX : 0;
	}
	return painting_text_fault(&view, size);
}

static int count_faults(void)
{
	int faults = 0;
	for (enum language language = LANGUAGE_EN; language < LANGUAGE_COUNT; language++) {
		char hit[VIEW_WORD_SIZE], length[VIEW_WORD_SIZE];
		language_use(language);
		TEXT_SET(hit, _("Hit %s"), seat_name(true, 3));
		TEXT_SET(length, _("Length %d"), 999);
		const char *details[] = {hit, length, _("Bit itself"), _("Ate poison"),
					 _("Hit a wall")};
		for (int i = 0; i < COUNT_OF(details) * COUNT_OF(sizes); i++) {
			struct point size = sizes[i % COUNT_OF(sizes)];
			const char *fault =
				fault_with(*user_view(), details[i / COUNT_OF(sizes)], size);
			if (fault)
				print_error("%s, %dx%d: %s\n", language_codes[language], size.x,
					    size.y, fault);
			faults += fault != NULL;
		}
	}
	language_use(LANGUAGE_EN);
	return faults;
}

TEST(every_detail_fits_beside_a_wide_or_a_square_board_and_after_the_round)
{
	for (int is_square = 0; is_square < 2; is_square++) {
		user_start(is_square ? "--level classic --players 4"
				     : "--level arena-1 --players 4");
		party_press(PAD);
		user_wait_for("playing");
		assert_non_null(fault_with(*user_view(), "far too many words for any card to hold",
					   (struct point){1920, 1080}));
		assert_int_equal(count_faults(), 0);
	}
	party_start_on_lanes("Survival", 4);
	user_wait_for_points();
	assert_int_equal(count_faults(), 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		USER_TEST(every_detail_fits_beside_a_wide_or_a_square_board_and_after_the_round),
	};
	return cmocka_run_group_tests(tests, painting_set_up, painting_tear_down);
}
