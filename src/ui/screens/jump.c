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
	ATTRACT,
	OWNER,
	WELCOME
};

static const char *const names[] = {"title",	"options", "levels", "campaign", "scores", "lobby",
				    "controls", "pairing", "ready",  "playing",	 "paused", "over",
				    "initials", "attract", "owner",  "welcome",	 NULL};

static void take_steps(struct session *session, struct match *match, int steps)
{
	for (int i = 0; i < steps && !match_round_is_over(match); i++)
		match_force_step(match, &session->now);
}

static void play_up_to(struct session *session, enum stop stop, int steps)
{
	play_open_home(session, false);
	if (!session->top->below)
		return;
	struct play *play = (struct play *)session->top;
	play->lesson.is_on &= stop == READY && !session->options.level;
	if (stop == READY)
		return;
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
	return strcmp(session->top->type->name, names[stop]) == 0 ||
	       error_set(error, "%s",
			 session->notice[0] ? session->notice
					    : "these settings never reach that screen");
}
