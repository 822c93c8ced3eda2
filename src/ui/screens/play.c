/* Starting a match and each of its rounds, and what the end of a round earns. */
#include "play.h"

#include "../coins.h"

#include <stdio.h>
#include <string.h>

void play_load_best(void *self)
{
	struct play *play = self;
	if (match_is_solo(play->match))
		play->best = best_score(play->screen.session->chooser, &play->chosen.level);
}

static void call_ghost(struct play *play)
{
	struct score_table table;
	if (!match_is_solo(play->match) || !play->chosen.level.rules.goal)
		return;
	HOST(play->screen.session, load_scores, &play->chosen.level, &table);
	ghost_choose(&play->ghost, play->screen.session->host, match_game(play->match), &table);
}

void play_take_ghost(void *self, const char *id, struct replay *replay)
{
	struct play *play = self;
	ghost_take(&play->ghost, id, replay);
	ghost_follow(&play->ghost, match_game(play->match)->step);
}

static void begin_round(struct play *play)
{
	play_load_best(play);
	lesson_begin(play);
	call_ghost(play);
	play->round_is_open = true;
	HOST(play->screen.session, game_stepped, match_game(play->match));
	(play_people(play) ? ready_show : playing_show)(play);
}

/* `chosen` is a copy, since the original may belong to a screen that is about to close. */
static struct play *open_with(struct session *session, struct chosen_level chosen,
			      struct match *match)
{
	screen_close_all(session->top);
	struct play *play = screen_open(session, NULL, sizeof(*play));
	play->chosen = chosen;
	play->match = match;
	play->knows_player = session->venue->remembers;
	return play;
}

enum opening { OPEN_PLAIN, OPEN_WITH_LESSON, OPEN_EARNED };

static bool open_match(struct session *session, const struct chosen_level *chosen,
		       const struct seats *seats, enum opening opening, struct error *error)
{
	uint64_t seed = level_seed(session->chooser, &chosen->level, seats_people(seats), true);
	struct match *match = match_create(&chosen->level, seed, seats, error);
	if (!match)
		return false;
	struct play *play = open_with(session, *chosen, match);
	play->lesson.is_offered = opening == OPEN_WITH_LESSON;
	play->is_paid_for = opening == OPEN_EARNED;
	begin_round(play);
	return true;
}

bool play_open(struct session *session, const struct chosen_level *chosen,
	       const struct seats *seats, struct error *error)
{
	return open_match(session, chosen, seats, OPEN_PLAIN, error);
}

void play_open_earned(struct session *session, const struct chosen_level *chosen,
		      const struct seats *seats)
{
	struct error error;
	if (!open_match(session, chosen, seats, OPEN_EARNED, &error))
		notice_post_bad_level(session->notice, &error);
}

/* Of the game when it earned its earlier score, or 0. A power cut may have found it further on. */
static uint32_t steps_scored(const struct play *play)
{
	struct score_table table = {0};
	if (play->earlier_score[0])
		HOST(play->screen.session, load_scores, &play->chosen.level, &table);
	for (int i = 0; i < table.count; i++)
		if (!strcmp(table.scores[i].id, play->earlier_score))
			return table.scores[i].steps;
	return 0;
}

void play_continue(struct session *session, const struct saved_game *saved)
{
	const struct level *level = &match_game(saved->match)->level;
	struct play *play = open_with(session,
				      (struct chosen_level){level_id_parse(saved->level), *level,
							    saved->pace, .written = level->rules},
				      saved->match);
	memcpy(play->chosen.handicaps, saved->handicaps, sizeof(saved->handicaps));
	memcpy(play->earlier_score, saved->score, SCORE_ID_SIZE);
	play->versus.rotates = saved->rotates;
	play->left_at = steps_scored(play);
	play_load_best(play);
	call_ghost(play);
	play->round_is_open = play->is_paid_for = play->is_kept = true;
	HOST(session, game_stepped, match_game(play->match));
	paused_show(play);
}

bool play_pay(struct play *play)
{
	struct session *session = play->screen.session;
	play->is_paid_for = play->is_paid_for || coins_take_credit(session->coins);
	if (!play->is_paid_for)
		session_sound(session, SOUND_BACK);
	return play->is_paid_for;
}

void play_keep(struct play *play)
{
	struct session *session = play->screen.session;
	const struct match *match = play->match;
	if (!session->venue->remembers || play->chosen.level.tournament.is_on ||
	    !play_people(play) || !match_has_begun(match) || match_round_is_over(match) ||
	    match_people_are_out(match))
		return;
	struct saved_game saved = {
		.pace = play->chosen.pace, .rotates = play->versus.rotates, .match = play->match};
	snprintf(saved.level, LEVEL_ID_SIZE, "%.*s", LEVEL_ID_SIZE - 1, play->chosen.id.text);
	memcpy(saved.handicaps, play->chosen.handicaps, sizeof(saved.handicaps));
	memcpy(saved.score, play->earlier_score, SCORE_ID_SIZE);
	HOST(session, matches.save_game, saved_game_print(&saved));
	play->is_kept = true;
}

bool play_open_or_notify(struct session *session, const struct chosen_level *chosen,
			 const struct seats *seats)
{
	struct error error;
	if (open_match(session, chosen, seats, OPEN_WITH_LESSON, &error))
		return true;
	notice_post_bad_level(session->notice, &error);
	return false;
}

bool play_open_solo(struct session *session, struct level_id id)
{
	struct chosen_level chosen;
	return chosen_level_take(session->chooser, &chosen, id) &&
	       play_open_or_notify(session, &chosen, &(struct seats){.count = 1});
}

void play_open_home(struct session *session, bool autopilot)
{
	struct chosen_level chosen;
	struct seats seats = chooser_seats(session->chooser, autopilot);
	if (chosen_level_take_home(session->chooser, &chosen))
		play_open_or_notify(session, &chosen, &seats);
}

/* False unless it was a daily level, and the day has changed. */
static bool lay_out_new_daily(struct play *play, bool afresh)
{
	struct chosen_level today;
	if (play->chosen.id.kind != LEVEL_DAILY ||
	    !chosen_level_take(play->screen.session->chooser, &today, play->chosen.id) ||
	    today.level.daily.date == play->chosen.level.daily.date)
		return false;
	today.level.rules.teams = play->chosen.level.rules.teams; /* a match keeps its sides */
	if (!match_next_round_on(play->match, &today.level, today.level.daily.seed, afresh))
		return false;
	play->chosen = today;
	return true;
}

static void begin_another_round(struct play *play, bool afresh)
{
	play_end_round(play);
	play->is_paid_for &= !afresh || !match_has_begun(play->match);
	if (!lay_out_new_daily(play, afresh))
		match_next_round(play->match,
				 level_seed(play->screen.session->chooser, &play->chosen.level,
					    play_people(play), true),
				 afresh);
	begin_round(play);
}

void play_restart(void *self)
{
	begin_another_round(self, true);
}

void play_next_round(void *self)
{
	struct play *play = self;
	if (!play_is_versus(play)) {
		begin_another_round(play, false);
		return;
	}
	versus_lay_out_next(play, true);
	begin_round(play);
}

static void end_round(struct play *play)
{
	struct session *session = play->screen.session;
	bool was_played = play->round_is_open && match_game(play->match)->step > play->left_at;
	play->round_is_open = play->result.initials_owed = false;
	if (!was_played)
		return;
	HOST(session, game_ended, match_game(play->match));
	play->result = (struct result){.winner = match_end_round(play->match, session->now),
				       .place = SCORE_TABLE_SIZE};
	session->visit->latest_score[0] = '\0';
	if (match_is_solo(play->match))
		play_reward_solo(play);
	if (play_people(play) > 1 && game_has_one_side(match_game(play->match)))
		play_credit_garden(play);
	versus_keep_match(play);
	if (play_people(play))
		HOST(session, count_time_played);
}

void play_end_round(struct play *play)
{
	end_round(play);
	if (play->is_kept) {
		HOST(play->screen.session, matches.save_game, NULL);
		play->is_kept = false;
	}
	play->earlier_score[0] = '\0';
	play->left_at = 0;
}

void play_leave(struct play *play)
{
	struct match *match = play->match;
	if (match_people_are_out(match) || match_round_is_over(match)) {
		play_end_round(play);
		if (!play_is_versus(play) || match_is_over(match))
			return;
		versus_lay_out_next(play, false);
		play_keep(play);
	} else if (play->round_is_open) {
		end_round(play);
		play_keep(play);
	}
}

void play_close(void *self)
{
	struct play *play = self;
	play_leave(play);
	match_destroy(play->versus.moment);
	match_destroy(play->match);
	ghost_finish(&play->ghost);
}

void play_note_device(void *self, uint64_t device, bool absent)
{
	struct play *play = self;
	if (match_set_absent(play->match, device, absent) && absent && play->screen.type->hidden)
		play->screen.type->hidden(play);
}

void play_describe(const void *self, struct view *view, struct menu *menu)
{
	const struct play *play = self;
	(void)menu;
	match_view_stage(play->match, play->best, view);
	if (play->round_is_open)
		ghost_describe(&play->ghost, &view->board);
	else if (play->result.cheered_at)
		view->board.won_at = play->result.cheered_at;
	match_view_add_ghost(view);
}

enum activity play_activity(const void *self)
{
	const struct play *play = self;
	if (play->round_is_open && match_is_running(play->match))
		return play_people(play) ? ACTIVITY_GAME_MOVES : ACTIVITY_BOTS_PLAY;
	bool goes_on = play->round_is_open || (play_is_versus(play) && !match_is_over(play->match));
	return play->result.initials_owed || (play->is_paid_for && goes_on) ? ACTIVITY_GAME_WAITS
									    : ACTIVITY_NONE;
}
