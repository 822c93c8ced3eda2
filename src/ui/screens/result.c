/* The end of a round: first a moment in which presses do nothing, then the result. */
#include "../progress.h"
#include "play.h"

#include "view/medals.h"

#include <string.h>

#define AFTERMATH (900 * MILLISECOND)
/* Presses closer together than this are left over from the game. */
#define QUIET (500 * MILLISECOND)
#define AUTOPILOT_REST (2 * SECOND)

static void play_next_level(void *self)
{
	const struct play *play = self;
	struct session *session = play->screen.session;
	struct level_id id = play->result.next_garden
				     ? level_id_builtin(LEVEL_GARDEN, play->result.next_garden)
				     : level_id_parse(play->result.next_file);
	bool knows_player = play->knows_player;
	bool was_home = !strcmp(play->chosen.id.text, session->visit->home.text);
	if (!play_open_solo(session, id))
		return;
	struct play *next = (struct play *)session->top;
	next->is_paid_for = true; /* it was earned */
	next->knows_player = knows_player;
	if (was_home && id.kind == LEVEL_FILE && !session->visit->home_is_given) {
		visit_set_home(session->visit, &id);
		visit_remember(session->visit);
	}
}

static bool has_ended_campaign(const struct play *play)
{
	return chosen_level_is_campaign(&play->chosen) &&
	       play->chosen.id.number == CAMPAIGN_LEVELS &&
	       match_game(play->match)->outcome == OUTCOME_WON &&
	       progress_is_complete(play->screen.session->visit);
}

static void show_map(void *self)
{
	const struct play *play = self;
	struct session *session = play->screen.session;
	int garden = play->result.next_garden ? play->result.next_garden : play->chosen.id.number;
	bool cheers = has_ended_campaign(play);
	screen_close(self);
	campaign_open_at(session, garden, cheers);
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

static enum medal medal_of(const struct game *game)
{
	return game->level.daily.date ? daily_medal(&game->level, game->snakes[0].score)
				      : MEDAL_NONE;
}

static const char *heading(const struct play *play)
{
	const struct game *game = match_game(play->match);
	if (medal_of(game))
		return medal_text(medal_of(game));
	if (game->outcome != OUTCOME_WON)
		return game->outcome == OUTCOME_TIME ? _("Time's up!") : _("Game over");
	if (has_ended_campaign(play))
		return _("Campaign complete!");
	if (play->result.next_garden % WORLD_GARDENS == 1)
		return _("World cleared!");
	return game->food_count || game->level.rules.goal ? _("Level cleared!")
							  : _("Board filled!");
}

static void describe_clear(const struct play *play, struct view_panel *panel)
{
	const struct game *game = match_game(play->match);
	const struct rules *rules = &game->level.rules;
	int steps = (int)game->step, stars = rules_stars(rules, game->step);
	TEXT_SET(panel->lines[0],
		 !play->result.place && play->result.had_rival
			 ? PLURAL("%d step is a new record!", "%d steps is a new record!", steps)
			 : PLURAL("%d step", "%d steps", steps),
		 steps);
	if (!rules->par)
		return;
	panel->award = (struct view_emblem){EMBLEM_STARS, stars};
	int enough = rules_steps_for_stars(rules, stars + 1);
	if (stars < VIEW_STARS)
		TEXT_SET(panel->lines[1],
			 PLURAL("Next star: %d step", "Next star: %d steps or fewer", enough),
			 enough);
}

static void describe_score(const struct play *play, struct view_panel *panel)
{
	static const char *const causes[] = {
		[CRASH_EDGE] = N_("You hit the edge"),
		[CRASH_WALL] = N_("You hit a wall"),
		[CRASH_SELF] = N_("You bit yourself"),
		[CRASH_POISON] = N_("You ate poison"),
	};
	const struct game *game = match_game(play->match);
	int place = play->result.place, score = game->snakes[0].score;
	if (play_has_record(play))
		TEXT_SET(panel->lines[0],
			 PLURAL("%d is a new record!", "%d is a new record!", score), score);
	else if (place < SCORE_TABLE_SIZE)
		TEXT_SET(panel->lines[0],
			 PLURAL("%d point: place %d", "%d points: place %d", score), score,
			 place + 1);
	else if (game->outcome == OUTCOME_DIED && causes[game->snakes[0].crash])
		TEXT_SET(panel->lines[0], "%s", _(causes[game->snakes[0].crash]));
	if (medal_of(game))
		panel->award = (struct view_emblem){EMBLEM_MEDAL, (int)medal_of(game)};
	if (game->level.daily.date && medal_of(game) < MEDAL_GOLD) {
		int needed = daily_medal_score(&game->level, medal_of(game) + 1);
		TEXT_SET(panel->lines[1],
			 PLURAL("Next medal: %d point", "Next medal: %d points", needed), needed);
	}
}

bool result_offers_no_more(const struct play *play, struct menu *menu)
{
	if (play->screen.session->is_after_hours)
		menu_button(menu, _("Done"), screen_close);
	return play->screen.session->is_after_hours;
}

static void add_buttons(const struct play *play, struct menu *menu)
{
	const struct result *result = &play->result;
	bool is_campaign = chosen_level_is_campaign(&play->chosen);
	if (result->next_garden || result->next_file[0])
		menu_button(menu, result->next_garden ? _("Next garden") : _("Next level"),
			    play_next_level);
	if (has_ended_campaign(play))
		menu_button(menu, _("Map"), show_map);
	menu_button(menu, _("Play again"), ready_play_again);
	if (play->screen.session->venue->asks_initials &&
	    (is_campaign ? !result->place && result->had_rival : result->place < SCORE_TABLE_SIZE))
		menu_add(menu, STYLE_ROW, _("Initials"),
			 result->replay.initials[0] ? result->replay.initials : NO_INITIALS,
			 (struct menu_entry){.choose = change_initials});
	if (is_campaign && !has_ended_campaign(play))
		menu_button(menu, _("Map"), show_map);
	else if (!is_campaign && !result->next_file[0])
		menu_button(menu, _("High scores"), show_scores);
	menu_button(menu, _("Main menu"), screen_close);
}

static void describe(const void *self, struct view *view, struct menu *menu)
{
	const struct play *play = self;
	play_describe(play, view, menu);
	TEXT_SET(view->panel.heading, "%s", heading(play));
	if (replay_score(&play->result.replay).is_clear)
		describe_clear(play, &view->panel);
	else if (match_is_solo(play->match))
		describe_score(play, &view->panel);
	if (!result_offers_no_more(play, menu))
		add_buttons(play, menu);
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
	.is_ending = true,
};

void result_show(void *self)
{
	screen_become(self, &result_screen, 0);
}

/* Most games end in a crash, however well they went. A win has had its cheer. */
static void cheer_if_earned(struct play *play)
{
	const struct game *game = match_game(play->match);
	if (!match_is_solo(play->match) || game->outcome == OUTCOME_WON ||
	    !(medal_of(game) || (play_has_record(play) && play->result.had_rival)))
		return;
	play->result.cheered_at = play->screen.session->now;
	session_sound(play->screen.session, SOUND_WIN);
}

static nanos advance_aftermath(void *self)
{
	struct play *play = self;
	struct session *session = play->screen.session;
	nanos at = play->screen.since + AFTERMATH;
	if (!play_is_versus(play))
		at = later(at, session->pressed_at + QUIET);
	session_sounds(session, match_take_sounds(play->match, session->now));
	if (session->now >= at) {
		cheer_if_earned(play);
		initials_ask(play, play_is_versus(play) ? moment_show : result_show);
	}
	return earlier(at, match_deadline(play->match, session->now));
}

/* With no menu and no way back, it is deaf to presses left over from the game. */
static const struct screen_type aftermath_screen = {
	.name = "over",
	PLAY_CALLS,
	.describe = play_describe,
	.advance = advance_aftermath,
	.makes_sound = true,
	.is_ending = true,
};

void result_await(struct play *play)
{
	const struct game *game = match_game(play->match);
	bool is_too_late =
		game->outcome == OUTCOME_TIME && game->level.rules.goal && game_has_one_side(game);
	play_end_round(play);
	if (play->result.winner != NOBODY && play->result.winner < play_people(play) &&
	    !is_too_late)
		session_sound(play->screen.session, SOUND_WIN);
	screen_become(&play->screen, &aftermath_screen, -1);
}
