#include "shown_game.h"

#include "base/text.h"
#include "base/util.h"
#include "game/level_text.h"
#include "match/state.h"
#include "random_level.h"
#include "ui/match_view.h"

#include <stdlib.h>
#include <string.h>

void shown_start(struct shown_game *shown, const struct level *level, uint64_t seed, int snakes)
{
	match_destroy(shown->match);
	shown->match =
		match_create(level, seed, &(struct seats){.count = snakes}, &(struct error){0});
	if (!shown->match)
		abort();
	shown->game = shown->match->game;
	shown->stepped_at = SECOND;
	shown->view = (struct view){.hints = {{"Arrows", "Steer"}, {"Space", "Pause"}}};
	match_run(shown->match, SECOND);
	match_view_stage(shown->match, 1250, &shown->view);
	shown->view.now = SECOND;
}

void shown_start_text(struct shown_game *shown, const char *text, int snakes)
{
	struct level level;
	struct error error;
	if (!level_parse(&level, "test.level", text, strlen(text), &error)) {
		log_line("%s", error.text);
		abort();
	}
	shown_start(shown, &level, 1, snakes);
}

void shown_start_random(struct shown_game *shown, struct rng *rng)
{
	static struct game trial;
	struct level level;
	int snakes = 1 + rng_below(rng, 2) * rng_below(rng, SNAKES_MAX);
	uint64_t seed = rng_next(rng);
	do {
		random_level(&level, rng, 24, true);
		level.rules.length += rng_below(rng, 12);
		level.scenery = (enum scenery_kind)rng_below(rng, SCENERY_KINDS);
	} while (!game_init(&trial, &level, seed, snakes));
	shown_start(shown, &level, seed, snakes);
}

void shown_step(struct shown_game *shown, const enum direction turns[])
{
	for (int i = 0; i < shown->game->snake_count; i++)
		if (turns[i] == DIR_DASH)
			match_dash(shown->match, i);
		else if (!shown->game->snakes[i].crash)
			match_steer(shown->match, i, turns[i]);
	match_force_step(shown->match, &shown->stepped_at);
	shown_seek(shown, 0);
}

void shown_seek(struct shown_game *shown, int progress)
{
	struct view *view = &shown->view;
	enum view_form form = view->form;
	nanos end = match_settles_at(shown->match);
	nanos now = shown->stepped_at + (end - shown->stepped_at) * progress / VIEW_PROGRESS_FULL;
	view->now = earlier(now, end); /* or the match would show its next step */
	match_view_stage(shown->match, 1250, view);
	view->now = now;
	view->form = form;
}

void shown_wander(const struct shown_game *shown, struct rng *rng, enum direction turns[SNAKES_MAX])
{
	for (int i = 0; i < SNAKES_MAX; i++)
		turns[i] = rng_below(rng, 3) ? DIR_NONE : (enum direction)rng_below(rng, 4);
	for (int i = 0; i < shown->game->snake_count; i++)
		for (int way = 0; way < 4 && game_foresee(shown->game, turns, i); way++)
			turns[i] = (enum direction)way;
}
