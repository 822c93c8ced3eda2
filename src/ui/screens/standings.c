/* Between the rounds of versus, and after the last. */
#include "play.h"

static void change_players(void *self)
{
	struct session *session = screen_session(self);
	screen_close(self);
	lobby_open(session);
}

static void describe_versus(const struct play *play, struct view_panel *panel, struct menu *menu)
{
	bool is_won = match_is_won(play->match);
	if (play->result.winner == NOBODY)
		TEXT_SET(panel->heading, _("A draw"));
	else
		TEXT_SET(panel->heading, is_won ? _("%s wins the match!") : _("%s wins the round"),
			 seats_name(match_seats(play->match), play->result.winner));
	menu_button(menu, is_won ? _("Rematch") : _("Next round"), play_next_round);
	if (is_won)
		menu_button(menu, _("Change players"), change_players);
}

static void describe(const void *self, struct view *view, struct menu *menu)
{
	play_describe(self, view, menu);
	describe_versus(self, &view->panel, menu);
	menu_button(menu, _("Main menu"), screen_close);
	hint_menu(self, view);
}

/* Between rounds there is no way back, or one sore loser would end the match for everyone. */
static const struct screen_type interval_screen = {
	.name = "over",
	PLAY_CALLS,
	.describe = describe,
};

static const struct screen_type last_screen = {
	.name = "over",
	PLAY_CALLS,
	.describe = describe,
	.back = screen_close,
	.advance = result_advance,
	.patience = 30 * SECOND,
};

void standings_show(void *self)
{
	const struct play *play = self;
	bool is_interval = play_people(play) > 1 && !match_is_won(play->match);
	screen_become(self, is_interval ? &interval_screen : &last_screen, 0);
}
