/* A newcomer's first game. The first fruit lies straight ahead, the screen says how to steer, and
 * the snake waits for a turn where it would crash. The rules and the score are the usual ones. */
#include "play.h"

enum { FOODS_TO_LEARN = 3, AHEAD_MIN = 3, AHEAD_MAX = 9 };
enum { CELLS_MIN = 64, SEARCH_CELLS = 1000000 }; /* the second bounds the search for a seed */

static bool is_newcomer(const struct play *play)
{
	struct session *session = play->screen.session;
	const struct choices *choices = &session->visit->choices;
	struct chosen_level home;
	if (session->visit->has_learnt || choices->initials[0] || choices->gardens_cleared)
		return false;
	/* In public the scores are other people's. */
	return !session->venue->remembers ||
	       !(play->best || (chosen_level_load(session->chooser, &home, session->visit->home,
						  &(struct error){0}) &&
				best_score(session->chooser, &home.level)));
}

static bool has_food_ahead(const struct game *game)
{
	const struct snake *snake = &game->snakes[0];
	int cell = snake_head(snake);
	for (int ahead = 1; ahead <= AHEAD_MAX; ahead++) {
		cell = level_move(&game->level, cell, snake_heading(snake));
		if (cell == CELL_NONE || game->level.terrain[cell] != TERRAIN_FLOOR)
			break;
		for (int i = 0; ahead >= AHEAD_MIN && i < game->food_count; i++)
			if (game->items[i].cell == cell)
				return true;
	}
	return false;
}

static void put_food_ahead(struct play *play)
{
	const struct level *level = &play->chosen.level;
	for (int tries = SEARCH_CELLS / level_cells(level); tries && !level->first_food_count;
	     tries--) {
		const struct game *game = match_game(play->match);
		uint64_t seed = level_seed(play->screen.session->chooser, level, true, true);
		if (seed == game->seed || has_food_ahead(game))
			return;
		match_next_round(play->match, seed, true);
	}
}

void lesson_begin(struct play *play)
{
	const struct level *level = &play->chosen.level;
	play->lesson.is_on = play->lesson.is_offered && match_is_solo(play->match) &&
			     !level->tournament.is_on && level_cells(level) >= CELLS_MIN &&
			     is_newcomer(play);
	if (play->lesson.is_on)
		put_food_ahead(play);
}

const char *lesson_advice(const struct play *play)
{
	static const char *const advice[] = {
		[DEVICE_KEYBOARD] = N_("Steer with the arrow keys"),
		[DEVICE_GAMEPAD] = N_("Steer with the D-pad"),
		[DEVICE_REMOTE] = N_("Steer with the arrow keys"),
		[DEVICE_TOUCH] = N_("Swipe to steer"),
		[DEVICE_MOUSE] = N_("Drag to steer"),
	};
	return _(advice[play->screen.session->device_kind]);
}

bool lesson_awaits_steering(const struct play *play)
{
	return play->lesson.is_on && !play->lesson.has_steered;
}

static bool would_crash(const struct play *play, enum direction turn)
{
	return game_foresee(match_game(play->match), &turn, 0);
}

static void describe(const void *self, struct view *view, struct menu *menu)
{
	play_describe(self, view, menu);
	view->board.starting = true;
	TEXT_SET(view->panel.heading, _("Turn!"));
	TEXT_SET(view->panel.lines[0], "%s", lesson_advice(self));
	hint_add(self, view, HINT_STEER, _("Steer"));
	if (!lesson_awaits_steering(self))
		hint_add(self, view, HINT_PAUSE, _("Pause"));
}

static enum direction next_turn(const struct play *play)
{
	struct view_board board;
	match_describe(play->match, &board, 0);
	return board.looks[0];
}

static bool act(void *self, const struct action *action, struct view_target target)
{
	(void)target;
	if (action->kind == ACTION_STEER) {
		playing_take_action(self, action);
		if (!would_crash(self, next_turn(self)))
			playing_show(self);
	} else if (action->kind == ACTION_BACK || action->kind == ACTION_PAUSE ||
		   (action->kind == ACTION_TAP && !lesson_awaits_steering(self))) {
		paused_show(self);
	}
	return true;
}

static const struct screen_type turn_screen = {
	.name = "ready",
	PLAY_CALLS,
	.describe = describe,
	.act = act,
	.hidden = paused_show,
};

bool lesson_stops_game(struct play *play)
{
	struct session *session = play->screen.session;
	if (play->lesson.is_on && play->lesson.has_steered &&
	    match_game(play->match)->eaten >= FOODS_TO_LEARN) {
		play->lesson.is_on = false;
		session->visit->has_learnt = true;
	}
	if (!play->lesson.is_on || match_round_is_over(play->match) ||
	    session->now < match_settles_at(play->match) || !would_crash(play, next_turn(play)))
		return false;
	for (enum direction way = DIR_UP; way < DIR_NONE; way++) {
		if (would_crash(play, way))
			continue;
		match_halt(play->match, session->now);
		session_sound(session, SOUND_COUNT);
		screen_become(&play->screen, &turn_screen, -1);
		return true;
	}
	return false;
}
