/* Goes straight to a screen, for a picture of it. */
#include "play.h"

#include <string.h>

#define SETTLING_TIME (5 * SECOND)

enum { RUN_ON_MAX = 5000 }; /* steps, to use up the lives or the time */

/* In the order in which a game passes through the later ones. */
enum stop {
	TITLE,
	OPTIONS,
	LEVELS,
	CAMPAIGN,
	SCORES,
	LOBBY,
	CONTROLS,
	PAIRING,
	READY,
	PLAYING,
	PAUSED,
	OVER,
	INITIALS,
	MOMENT,
	STANDINGS,
	PODIUM,
	MATCHES,
	ATTRACT,
	OWNER,
	WELCOME
};

static const char *const names[] = {
	"title",     "options", "levels",  "campaign", "scores", "lobby",    "controls",
	"pairing",   "ready",	"playing", "paused",   "over",	 "initials", "moment",
	"standings", "podium",	"matches", "attract",  "owner",	 "welcome",  NULL};

static void take_steps(struct session *session, struct match *match, int steps)
{
	for (int i = 0; i < steps && !match_round_is_over(match); i++)
		match_force_step(match, &session->now);
}

/* The pilots let go after `steps`, and the snakes run on until the round is decided. */
static bool play_round_out(struct play *play, int steps)
{
	struct session *session = play->screen.session;
	playing_show(play);
	if (steps) {
		match_set_autopilot(play->match, true);
		take_steps(session, play->match, steps);
		match_set_autopilot(play->match, false);
	}
	take_steps(session, play->match, RUN_ON_MAX);
	/* Side by side on a wrapping board, they would never meet. */
	match_set_autopilot(play->match, true);
	take_steps(session, play->match, RUN_ON_MAX);
	if (match_round_is_over(play->match))
		result_await(play);
	return match_round_is_over(play->match);
}

static void play_rounds_up_to(struct play *play, enum stop stop, int steps)
{
	while (play_round_out(play, steps)) {
		if (stop != PODIUM || match_is_over(play->match)) {
			(stop == MOMENT ? moment_show : standings_show)(play);
			break;
		}
		play_next_round(play);
	}
	if (play->versus.moment)
		take_steps(play->screen.session, play->versus.moment, RUN_ON_MAX);
}

/* What is only in versus gets a match against bots, unless the settings ask for another. */
static void open_play(struct session *session, enum stop stop)
{
	static const enum skill skills[] = {SKILL_EASY, SKILL_EASY, SKILL_EASY};
	struct chosen_level arena;
	struct seats seats;
	seats_init(&seats, 1, COUNT_OF(skills), skills);
	if (stop < MOMENT || session->options.players > 1)
		play_open_home(session, false);
	else if (chosen_level_take(session, &arena, level_id_builtin(LEVEL_ARENA, 1)))
		play_open_or_notify(session, &arena, &seats);
}

static void play_up_to(struct session *session, enum stop stop, int steps)
{
	open_play(session, stop);
	if (!session->top->below)
		return;
	struct play *play = (struct play *)session->top;
	play->lesson.is_on &= stop == READY && !session->options.level;
	if (stop == READY)
		return;
	if (stop >= OVER && play_is_versus(play)) {
		play_rounds_up_to(play, stop, steps);
		return;
	}
	playing_show(play);
	match_set_autopilot(play->match, true);
	take_steps(session, play->match, steps);
	session->now = later(session->now, match_settles_at(play->match));
	if (stop == PAUSED)
		paused_show(play);
	if (stop < OVER)
		return;
	/* The pilots let go, and the snakes run on until they hit something. */
	match_set_autopilot(play->match, false);
	const struct rules *rules = &play->chosen.level.rules;
	take_steps(session, play->match,
		   rules->time || rules->lives > 1 ? RUN_ON_MAX : BOARD_SIDE_MAX);
	play_end_round(play);
	play->result.initials_owed = stop == INITIALS;
	initials_ask(play, result_show);
}

static void jump(struct session *session, enum stop stop, int steps)
{
	static uint64_t acts_shown;
	struct chosen_level chosen;
	if (stop == OPTIONS)
		options_open(session);
	else if (stop == LEVELS)
		levels_open(session);
	else if (stop == CAMPAIGN)
		campaign_open(session);
	else if (stop == SCORES && chosen_level_take_home(session, &chosen))
		scores_open(session, &chosen);
	else if (stop == LOBBY)
		lobby_open(session);
	else if (stop == CONTROLS)
		controls_open(session, NULL);
	else if (stop == PAIRING)
		pairing_open(session);
	else if (stop == MATCHES)
		matches_open(session);
	else if (stop == ATTRACT)
		take_steps(session, attract_open(session, &acts_shown), steps);
	else if (stop == OWNER)
		owner_open(session);
	else if (stop == WELCOME)
		welcome_open(session);
	else if (stop >= READY)
		play_up_to(session, stop, steps);
}

bool screens_jump_to(struct session *session, const char *name, int steps, nanos *shown_at,
		     struct error *error)
{
	int stop = word_find(names, name, error);
	if (stop < 0) {
		char list[256] = "";
		for (int i = 0; names[i]; i++)
			TEXT_APPEND(list, ", ", names[i]);
		return error_set(error, "no screen is called \"%s\": there are %s", name, list);
	}
	screen_close_all(session->top);
	session->next_seed = session->options.seed;
	jump(session, (enum stop)stop, steps);
	*shown_at = session->now + (stop == PLAYING || stop == ATTRACT ? 0 : SETTLING_TIME);
	const char *reached = session->top->type->name;
	return strcmp(reached, names[stop == STANDINGS ? OVER : stop]) == 0 ||
	       (stop == OVER && strcmp(reached, names[PODIUM]) == 0) ||
	       error_set(error, "%s",
			 session->notice[0] ? session->notice
					    : "these settings never reach that screen");
}
