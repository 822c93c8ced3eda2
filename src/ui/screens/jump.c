/* Goes straight to a screen, for a picture of it. */
#include "play.h"

#include <string.h>

#define SETTLING_TIME (5 * SECOND)

enum { RUN_ON_MAX = 5000 }; /* steps, to use up the lives or the time */

/* In the order in which a game passes through them. */
enum stop { NO_STOP, READY, PLAYING, PAUSED, OVER, INITIALS, MOMENT, STANDINGS, PODIUM };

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
	if (stop < MOMENT || chooser_seats(session->chooser, false).count > 1)
		play_open_home(session, false);
	else if (chosen_level_take(session->chooser, &arena, level_id_builtin(LEVEL_ARENA, 1)))
		play_open_or_notify(session, &arena, &seats);
}

static void play_up_to(struct session *session, enum stop stop, int steps)
{
	open_play(session, stop);
	if (!session->top->below)
		return;
	struct play *play = (struct play *)session->top;
	play->lesson.is_on &= stop == READY && !session->visit->home_is_given;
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

static void show_controls(struct session *session)
{
	controls_open(session, NULL);
}

static void show_welcome(struct session *session)
{
	welcome_open(session);
}

/* A screen is opened, or a game is played up to it. */
static const struct destination {
	const char *name;
	void (*open)(struct session *session);
	enum stop stop;
} destinations[] = {
	{"title", .open = NULL},
	{"games", .open = games_open},
	{"options", .open = options_open},
	{"levels", .open = levels_open},
	{"campaign", .open = campaign_open},
	{"scores", .open = scores_open_home},
	{"lobby", .open = lobby_open},
	{"controls", .open = show_controls},
	{"pairing", .open = pairing_open},
	{"ready", .stop = READY},
	{"playing", .stop = PLAYING},
	{"paused", .stop = PAUSED},
	{"over", .stop = OVER},
	{"initials", .stop = INITIALS},
	{"moment", .stop = MOMENT},
	{"standings", .stop = STANDINGS},
	{"podium", .stop = PODIUM},
	{"matches", .open = matches_open},
	{"attract", .open = title_open_attract},
	{"owner", .open = owner_open},
	{"welcome", .open = show_welcome},
};

static const struct destination *find_destination(const char *name, struct error *error)
{
	char list[256] = "";
	for (int i = 0; i < COUNT_OF(destinations); i++) {
		if (!strcasecmp(destinations[i].name, name))
			return &destinations[i];
		TEXT_APPEND(list, ", ", destinations[i].name);
	}
	error_set(error, "no screen is called \"%s\": there are %s", name, list);
	return NULL;
}

/* The standings are called "over", and the end of a whole match is its podium. */
static bool has_reached(const struct destination *to, const char *screen)
{
	return !strcmp(screen, to->stop == STANDINGS ? "over" : to->name) ||
	       (to->stop == OVER && !strcmp(screen, "podium"));
}

bool screens_jump_to(struct session *session, const char *name, int steps, nanos *shown_at,
		     struct error *error)
{
	const struct destination *to = find_destination(name, error);
	if (!to)
		return false;
	screen_close_all(session->top);
	chooser_rewind_seeds(session->chooser);
	if (to->open)
		to->open(session);
	else if (to->stop)
		play_up_to(session, to->stop, steps);
	bool is_attract = session->top->type->is_attract;
	if (is_attract)
		take_steps(session, attract_match(session->top), steps);
	*shown_at = session->now + (to->stop == PLAYING || is_attract ? 0 : SETTLING_TIME);
	return has_reached(to, session->top->type->name) ||
	       error_set(error, "%s",
			 session->notice->text[0] ? session->notice->text
						  : "these settings never reach that screen");
}
