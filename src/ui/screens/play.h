/* A match that is being played. It is one screen on the stack, which becomes each of ready,
 * countdown, playing, paused, initials and over in turn. */
#pragma once

#include "../ghost.h"
#include "screens.h"

/* A press this soon after the one before is taken for part of it. */
#define DOUBLE_PRESS (700 * MILLISECOND)

/* How the latest round went. */
struct result {
	int winner;
	int place;		       /* in the table, or SCORE_TABLE_SIZE */
	int next_garden;	       /* the number of the one that it leads on to, or 0 */
	char next_file[LEVEL_ID_SIZE]; /* the id of the level that a file leads on to, if any */
	bool had_rival;		       /* its table was not empty */
	bool initials_owed;
	nanos cheered_at;     /* for a medal or a record, in a game that was not won; or 0 */
	struct replay replay; /* if it earned a place; the turns are the match's */
};

struct play {
	struct screen screen;
	struct chosen_level chosen;
	struct match *match;
	int best;
	struct ghost ghost;
	bool round_is_open; /* the host has yet to hear of its end */
	struct result result;
	bool is_paid_for;
	bool is_kept;			   /* it is the game that Continue continues */
	char earlier_score[SCORE_ID_SIZE]; /* what it earned when it was left */
	uint32_t left_at;		   /* the step at which it earned that */

	struct {
		bool rotates; /* through the arenas */
		struct match *moment;
		nanos deaf_until;
		int presser,
			asker; /* the seats of the latest press, and of a question; or NOBODY */
		screen_call *agreed;
	} versus;

	int count; /* of the countdown */
	nanos beat;
	struct {
		bool is_offered, is_on, has_steered;
	} lesson;
	bool knows_player; /* so the remembered initials are theirs, without asking */
	char letters[INITIALS_LENGTH + 1]; /* on the wheels */
	bool initials_edited;
	screen_call *after_initials;
};

/* What every one of its screen types has. */
#define PLAY_CALLS \
	.close = play_close, .device_changed = play_note_device, .scores_changed = play_load_best, \
	.replay_loaded = play_take_ghost, .activity = play_activity

/* play.c */
screen_call play_close, play_load_best, play_restart, play_next_round;
void play_note_device(void *self, uint64_t device, bool absent);
void play_take_ghost(void *self, const char *id, struct replay *replay);
void play_describe(const void *self, struct view *view, struct menu *menu);
enum activity play_activity(const void *self);
/* Reports the round, if it has begun, and saves its score. */
void play_end_round(struct play *play);
/* The same, but where the venue remembers, the game can be continued. */
void play_leave(struct play *play);
/* Saves the game as it stands, where the venue remembers. */
void play_keep(struct play *play);
/* Takes a credit unless the match has had one. False if there is none. */
bool play_pay(struct play *play);

static inline int play_people(const struct play *play)
{
	return seats_people(match_seats(play->match));
}

/* Short of a goal there is none, whatever place the score takes. */
static inline bool play_has_record(const struct play *play)
{
	const struct game *game = match_game(play->match);
	return !play->result.place && (!game->level.rules.goal || game->outcome == OUTCOME_WON);
}

static inline bool play_is_versus(const struct play *play)
{
	return match_seats(play->match)->count > 1;
}

/* The same level afresh, with no need for another press. */
screen_call ready_play_again;
screen_call ready_show, ready_start, countdown_resume, playing_show, paused_show, result_show;
/* Steers or pauses. */
bool countdown_act(void *self, const struct action *action, struct view_target target);
/* Pauses if people are playing. */
screen_call playing_interrupt;
/* Steers, for the screens on which a game is about to move. Returns the seat, or NOBODY. */
int playing_take_action(struct play *play, const struct action *action);
/* Ends the round, and goes by way of any initials to its result, or in versus to its moment. */
void result_await(struct play *play);
/* Goes straight on to `next` if the round is owed none. */
void initials_ask(struct play *play, screen_call *next);
/* Asks whether they are owed or not. */
void initials_open(struct play *play, screen_call *next);
/* Signs the round's replay with the remembered ones. False if they have yet to be asked for. */
bool initials_fill_in(struct play *play);
bool initials_are_rude(const char *initials);
/* After hours it adds the only button, and returns true. */
bool result_offers_no_more(const struct play *play, struct menu *menu);
/* With nobody playing, the next game follows by itself. */
nanos result_advance(void *self);

/* rewards.c */
/* If the game has cleared a garden of the campaign: notes that, and sets result.next_garden. */
void play_credit_garden(struct play *play);
void play_reward_solo(struct play *play);

/* lesson.c */
/* At the start of a round. It may choose another seed. */
void lesson_begin(struct play *play);
/* Until then confirm and taps are taken for tries at it, and neither pause nor dash. */
bool lesson_awaits_steering(const struct play *play);
/* How to steer. */
const char *lesson_advice(const struct play *play);
/* Before each step. True if the screen now waits for a turn. */
bool lesson_stops_game(struct play *play);

/* versus.c and standings.c */
void versus_describe_aim(const struct play *play, struct view *view);
/* On the ready screen: goes on at once if everyone is seated. */
void versus_begin(struct play *play);
/* Adds the buttons. */
void versus_describe_paused(const struct play *play, struct view *view, struct menu *menu);
void versus_add_ways_out(const struct play *play, struct menu *menu);
/* An `act` that keeps no press. A question must know who asked it, and who agrees. */
bool versus_note_presser(void *self, const struct action *action, struct view_target target);
/* The next round, or the first of a rematch. */
void versus_lay_out_next(struct play *play, bool spends_seed);
/* Saves it among the recent ones, if it is over. */
void versus_keep_match(struct play *play);
screen_call versus_change_players;
/* The deciding moment leads on to the points or the podium. */
screen_call moment_show, standings_show;
