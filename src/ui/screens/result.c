/* The end of a round: first a moment in which presses do nothing, then the result. */
#include "play.h"

#define AFTERMATH (900 * MILLISECOND)
/* Presses closer together than this are left over from the game. */
#define QUIET (500 * MILLISECOND)
#define AUTOPILOT_REST (2 * SECOND)

static void play_next_garden(void *self)
{
	const struct play *play = self;
	struct session *session = play->screen.session;
	bool knows_player = play->knows_player;
	play_open_solo(session, level_id_builtin(LEVEL_GARDEN, play->result.next_garden));
	struct play *next = (struct play *)session->top;
	next->is_paid_for = true; /* it was earned */
	next->knows_player = knows_player;
}

static void change_initials(void *self)
{
	initials_open(self, result_show);
}

static void show_scores(void *self)
{
	struct session *session = screen_session(self);
	struct chosen_level chosen = ((struct play *)self)->chosen;
	screen_close(self);
	scores_open(session, &chosen);
}

static const char *solo_heading(const struct play *play)
{
	const struct game *game = match_game(play->match);
	if (game->outcome != OUTCOME_WON)
		return _("Game over");
	if (chosen_level_is_campaign(&play->chosen) && play->chosen.id.number == CAMPAIGN_LEVELS)
		return _("Campaign complete!");
	return game->food_count || game->level.rules.goal ? _("Level cleared!")
							  : _("Board filled!");
}

static void describe_solo(const struct play *play, struct view_panel *panel, struct menu *menu)
{
	static const char *const causes[] = {
		[CRASH_EDGE] = N_("You hit the edge"),
		[CRASH_WALL] = N_("You hit a wall"),
		[CRASH_SELF] = N_("You bit yourself"),
	};
	const struct snake *snake = &match_game(play->match)->snakes[0];
	const struct result *result = &play->result;
	TEXT_SET(panel->heading, "%s", solo_heading(play));
	if (result->place == 0)
		TEXT_SET(panel->lines[0],
			 PLURAL("%d is a new record!", "%d is a new record!", snake->score),
			 snake->score);
	else if (result->place < SCORE_TABLE_SIZE)
		TEXT_SET(panel->lines[0],
			 PLURAL("%d takes place %d", "%d takes place %d", snake->score),
			 snake->score, result->place + 1);
	else if (snake->crash && match_is_solo(play->match))
		TEXT_SET(panel->lines[0], "%s", _(causes[snake->crash]));
	if (result->next_garden)
		menu_button(menu, _("Next garden"), play_next_garden);
	menu_button(menu, _("Play again"), ready_play_again);
	if (result->place < SCORE_TABLE_SIZE && play->screen.session->options.initials)
		menu_add(menu, STYLE_ROW, _("Initials"),
			 result->replay.initials[0] ? result->replay.initials : NO_INITIALS,
			 (struct menu_entry){.choose = change_initials});
	if (!result->next_garden)
		menu_button(menu, _("High scores"), show_scores);
}

static void describe(const void *self, struct view *view, struct menu *menu)
{
	play_describe(self, view, menu);
	describe_solo(self, &view->panel, menu);
	menu_button(menu, _("Main menu"), screen_close);
	hint_menu(self, view);
}

nanos result_advance(void *self)
{
	struct play *play = self;
	const struct session *session = play->screen.session;
	if (play_people(play))
		return NEVER;
	nanos at = later(play->screen.since, session->pressed_at + AUTOPILOT_REST) + AUTOPILOT_REST;
	if (session->now >= at)
		play_next_round(play);
	return at;
}

static const struct screen_type result_screen = {
	.name = "over",
	PLAY_CALLS,
	.describe = describe,
	.back = screen_close,
	.advance = result_advance,
	.patience = 30 * SECOND,
};

void result_show(void *self)
{
	if (play_is_versus(self))
		standings_show(self);
	else
		screen_become(self, &result_screen, 0);
}

static nanos advance_aftermath(void *self)
{
	struct play *play = self;
	struct session *session = play->screen.session;
	nanos at = later(play->screen.since + AFTERMATH, session->pressed_at + QUIET);
	session_sounds(session, match_take_sounds(play->match, session->now));
	if (session->now >= at)
		initials_ask(play, result_show);
	return earlier(at, match_deadline(play->match, session->now));
}

/* With no menu and no way back, it is deaf to presses left over from the game. */
static const struct screen_type aftermath_screen = {
	.name = "over",
	PLAY_CALLS,
	.describe = play_describe,
	.advance = advance_aftermath,
	.makes_sound = true,
};

void result_await(struct play *play)
{
	play_end_round(play);
	if (play->result.winner != NOBODY && play->result.winner < play_people(play))
		session_sound(play->screen.session, SOUND_WIN);
	screen_become(&play->screen, &aftermath_screen, -1);
}
