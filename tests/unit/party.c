#include "party.h"

#include "base/text.h"

const int party_devices[SNAKES_MAX] = {PAD, OTHER_PAD, KEYBOARD, KEYBOARD_WASD};

void party_add_lanes(void)
{
	scratch_write(".local/share/kmsnake/levels/lanes.level",
		      "name = Lanes\nlength = 2\nfoods = 1\n[map]\n"
		      "...>..#.......\n..............\n...>....#.....\n..............\n"
		      "...>......#...\n..............\n...>..........\n*.............\n");
}

void party_open_lobby(const char *flags, int people)
{
	user_stop();
	party_add_lanes();
	user_start(flags);
	user_choose(PAD, "Versus");
	for (int i = 0; i < people; i++)
		party_press(party_devices[i]);
	user_wait(SECOND);
}

void party_press(int device)
{
	if (device == KEYBOARD_WASD)
		user_act((struct action){ACTION_KEY, .letter = 'E'}, KEYBOARD,
			 (struct view_target){-1, 0});
	else
		user_press(device, ACTION_CONFIRM);
}

void party_select(int device, const char *label, const char *value)
{
	user_focus(device, label);
	for (int presses = 0; strcmp(user_view()->panel.items[user_find(label)].value, value) != 0;
	     presses++) {
		assert_true(presses < 100);
		user_steer(device, DIR_RIGHT);
	}
}

void party_get_ready(int people)
{
	user_focus(PAD, "Ready");
	for (int i = 0; i < people; i++)
		party_press(party_devices[i]);
}

void party_start(int people)
{
	party_get_ready(people);
	user_wait_for("countdown");
}

void party_start_on_lanes(const char *game, int people)
{
	party_open_lobby("", people);
	party_select(PAD, "Game", game);
	party_select(PAD, "Arena", "Lanes");
	party_start(people);
}

void party_play_next_round(void)
{
	user_choose(PAD, "Next round");
	user_wait_for_points();
}

const struct view_seat *party_seat(int index)
{
	return &user_view()->seats[index];
}

const char *party_heading(void)
{
	return user_view()->panel.heading;
}

const char *party_points(void)
{
	static char text[64];
	text[0] = '\0';
	for (int i = 0; i < user_view()->seat_count; i++)
		TEXT_SET(text, "%s%s%d", text, i ? " " : "", party_seat(i)->points);
	return text;
}
