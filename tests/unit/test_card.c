/* What the game says of the image's card, and its side of the exchange of files. */
#include "user.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

static const char row[] = "Copy to and from the card";

static void open_owners_menu(void)
{
	user_start("--kiosk --venue home");
	user_choose(PAD, "Levels & options");
	user_choose(PAD, "Owner's menu");
}

static void ignore_change(void *context)
{
	(void)context;
}

static bool says(const char *words)
{
	user_wait(SECOND);
	return strstr(user_view()->notice, words);
}

static void come_back_to_the_title(void)
{
	user_choose(PAD, "Levels & options");
	user_wait(10 * SECOND);
	user_press(PAD, ACTION_BACK);
}

TEST(without_a_card_there_is_no_row)
{
	unsetenv("KMSNAKE_CARD");
	open_owners_menu();
	user_focus(PAD, "Restart");
	assert_int_equal(user_find(row), -1);
}

TEST(a_bad_upgrade_is_told_once_and_a_damaged_card_at_every_title)
{
	setenv("KMSNAKE_CARD", scratch_path("."), 1);
	scratch_write("upgrade-partial", "");
	user_start("--kiosk");
	assert_true(says("the new kernel did not start"));

	scratch_write("upgrade-failed", "");
	user_start("--kiosk");
	assert_true(says("The upgrade did not start"));
	come_back_to_the_title();
	assert_false(says("upgrade"));

	scratch_write("data-damaged", "");
	user_start("--kiosk");
	assert_true(says("The card is damaged"));
	come_back_to_the_title();
	assert_true(says("The card is damaged"));
}

TEST(the_row_waits_for_the_answer_and_says_how_it_went)
{
	static const char *const answers[][2] = {
		{"d", "Copied to"}, {"r", "not taken in"}, {"", "Cannot copy"}};
	struct sockaddr_un address = {.sun_family = AF_UNIX};
	TEXT_SET(address.sun_path, "%s", scratch_path("exchange"));
	setenv("KMSNAKE_CARD", scratch_path("."), 1);
	open_owners_menu();
	box.host.devices.changed = ignore_change;
	user_choose(PAD, row);
	assert_true(says("Cannot copy"));

	int listener = socket(AF_UNIX, SOCK_STREAM, 0);
	assert_int_equal(bind(listener, (const struct sockaddr *)&address, sizeof(address)), 0);
	assert_int_equal(listen(listener, 1), 0);
	for (int i = 0; i < 3; i++) {
		user_choose(PAD, row);
		user_choose(PAD, "Copying");
		int helper = accept(listener, NULL, NULL);
		size_t length = strlen(answers[i][0]);
		assert_int_equal(write(helper, answers[i][0], length), length);
		close(helper);
		while (user_find(row) < 0)
			loop_wait(box.host.devices.loop);
		assert_true(says(answers[i][1]));
	}
	close(listener);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		USER_TEST(without_a_card_there_is_no_row),
		USER_TEST(a_bad_upgrade_is_told_once_and_a_damaged_card_at_every_title),
		USER_TEST(the_row_waits_for_the_answer_and_says_how_it_went),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
