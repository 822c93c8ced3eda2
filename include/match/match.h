/* A game in real time: who sits where, their queued turns, when each step falls, and the rounds.
 * It reads no clock. Play, a replay, a demo and a menu's preview are each a match of their own.
 *
 * A step is taken as the heads reach their cells' centres, and the picture then glides towards its
 * result. So a turn is in time for as long as it looks in time. */
#pragma once

#include "base/sound.h"
#include "game/replay.h"
#include "match/record.h"
#include "view/view.h"

/* How long a lone player's fatal step waits for a saving turn. */
#define MATCH_GRACE (80 * MILLISECOND)

struct match;

/* Each of these lays out step 0, standing still. NULL if the level has no room for the snakes. */
struct match *match_create(const struct level *level, uint64_t seed, const struct seats *seats,
			   struct error *error);
/* Takes the replay over, and leaves it empty. */
struct match *match_create_replay(struct replay *replay, struct error *error);
/* Borrows the round. */
struct match *match_create_playback(const struct round_record *round, struct error *error);
/* What decided the round that has just ended, in slow motion. It borrows that round. */
struct match *match_create_moment(const struct match *match);
/* Accepts NULL. */
void match_destroy(struct match *match);

/* A match that people sit at, as text; and the same match again, standing still. */
void match_write(const struct match *match, struct writer *writer);
struct match *match_read(struct lines *lines, struct error *error);

const struct game *match_game(const struct match *match);
const struct seats *match_seats(const struct match *match);
/* What it plays back, or NULL. */
const struct replay *match_script(const struct match *match);
/* The rounds of several snakes that have ended. */
const struct match_record *match_record(const struct match *match);
/* One person alone: the only kind of game that earns a score. */
bool match_is_solo(const struct match *match);
/* A solo round so far, sealed. It borrows the match's turns until the next step or round. */
void match_get_replay(const struct match *match, struct replay *replay);

/* Seats whoever pressed, if there is a seat for them, and returns it or NOBODY. */
int match_claim_seat(struct match *match, const struct action *action);
/* After a round: gives whoever pressed a bot's seat with its points, or else a new one. NOBODY if
 * there is no room. */
int match_join(struct match *match, const struct action *action);
/* Undoes the latest join, if that was from the same device. */
bool match_undo_join(struct match *match, const struct action *action);
/* Returns whether anyone sat on that device. */
bool match_set_absent(struct match *match, uint64_t device, bool absent);
/* Easy bots mind the snakes of absent and reserved seats, until their people press something. */
void match_go_on_without_absent(struct match *match);
/* Has the computer play every snake, or none. */
void match_set_autopilot(struct match *match, bool on);
void match_steer(struct match *match, int snake, enum direction direction);
/* In the first step for which no turn is waiting. */
void match_dash(struct match *match, int snake);

void match_run(struct match *match, nanos now);
void match_halt(struct match *match, nanos now);
bool match_is_running(const struct match *match);
/* How many times faster than the level's own pace. Each round starts at 1. */
void match_set_speed(struct match *match, int speed);
int match_speed(const struct match *match);

/* Takes one step if one is due; match_game() then has its events. Otherwise it lets the computer
 * do some of its thinking for the next. */
bool match_step(struct match *match, nanos now);
/* Moves *now on to the next step, and takes it. */
void match_force_step(struct match *match, nanos *now);
/* The sounds that are due, as bits, once. */
sound_set match_take_sounds(struct match *match, nanos now);
/* When match_step() or match_take_sounds() next has work. */
nanos match_deadline(const struct match *match, nanos now);
/* When the picture has caught up with the latest step. */
nanos match_settles_at(const struct match *match);
/* The board as it should look at `shown_at`. Valid until the next call. */
void match_describe(const struct match *match, struct view_board *board, nanos shown_at);

/* The people have all crashed, and bots play on. */
bool match_people_are_out(const struct match *match);
/* Decided, at the end of its script, or left to the bots for long enough. */
bool match_round_is_over(const struct match *match);
/* Ends the round, over or not, and returns its winner or NOBODY. Only one that is over, or left to
 * the bots, earns points. Call it once. */
int match_end_round(struct match *match, nanos now);
/* A snake has moved in this round or an earlier one. */
bool match_has_begun(const struct match *match);
/* Several snakes have played their last round. */
bool match_is_over(const struct match *match);
/* Ends the match early, on the rounds that have ended. */
void match_give_up(struct match *match);
/* Lays out another round, or with `afresh` the first of another match. */
void match_next_round(struct match *match, uint64_t seed, bool afresh);
/* The same on another level with the same teams. False, with nothing changed, if it has no room. */
bool match_next_round_on(struct match *match, const struct level *level, uint64_t seed,
			 bool afresh);
