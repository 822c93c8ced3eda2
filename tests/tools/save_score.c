/* save-score STATE_DIR LEVEL SEED FOODS [INITIALS]
 * The autopilot plays until it has eaten FOODS or taken a million steps, and the game is saved as a
 * high score: first without initials and then with them, as in play. Each save that is safe prints
 * its file. */
#include "base/text.h"
#include "game/pilot.h"
#include "store/levels.h"
#include "store/scores.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static void play(struct game *game, struct replay *replay, long foods)
{
	struct pilot *pilot = pilot_create(game, 0, SKILL_HARD);
	while (!game->outcome && game->eaten < foods && game->step < 1000000) {
		enum direction turn = pilot_choose(pilot, game);
		turns_record(&replay->turns, game, 0, turn);
		game_step(game, &turn);
	}
	replay_seal(replay, game);
	replay->played_at = time(NULL);
	pilot_destroy(pilot);
}

static bool is_saved;

static void saved(void *context, int points, const char *file)
{
	(void)context, (void)points;
	is_saved = puts(file) >= 0 && !fflush(stdout);
}

static void unsaved(void *context, const struct error *error)
{
	*(struct error *)context = *error;
}

static bool save(struct scores *scores, const struct replay *replay)
{
	char id[SCORE_ID_SIZE];
	is_saved = false;
	scores_save(scores, replay, id);
	return is_saved;
}

int main(int argc, char *argv[])
{
	static struct game game;
	static struct replay replay;
	struct error error = {"usage: save-score STATE_DIR LEVEL SEED FOODS [INITIALS]"};
	uint64_t seed = argc > 4 ? strtoull(argv[3], NULL, 10) : 0;
	bool done = argc > 4 && levels_load(&replay.level, NULL, argv[2], &error) &&
		    game_init(&game, &replay.level,
			      replay.level.daily.date ? replay.level.daily.seed : seed, 1);
	if (done) {
		struct scores *scores = scores_create(
			argv[1], NULL,
			&(struct scores_handlers){&error, saved, unsaved, NULL, NULL});
		play(&game, &replay, strtol(argv[4], NULL, 10));
		done = save(scores, &replay);
		if (done && argc > 5) {
			TEXT_SET(replay.initials, "%s", argv[5]);
			done = save(scores, &replay);
		}
		scores_destroy(scores);
	}
	if (!done)
		log_line("%s", error.text);
	return !done;
}
