#include "ghost.h"

#include "base/util.h"

#include <stdlib.h>
#include <string.h>

/* On another seed it would chase food that is not there. In a tournament it would give the
 * leader's way away. */
static const struct score *best_rival(const struct game *game, const struct score_table *table)
{
	for (int i = 0; i < table->count && !game->level.tournament.is_on; i++)
		if (table->scores[i].is_clear && table->scores[i].seed == game->seed)
			return &table->scores[i];
	return NULL;
}

void ghost_choose(struct ghost *ghost, const struct ui_host *host, const struct game *game,
		  const struct score_table *table)
{
	const struct score *rival = best_rival(game, table);
	if (rival && ghost->games && !strcmp(rival->id, ghost->id)) {
		ghost_follow(ghost, game->step);
		return;
	}
	ghost_finish(ghost);
	if (!rival)
		return;
	memcpy(ghost->id, rival->id, sizeof(ghost->id));
	host->fetch_replay(host->context, ghost->id);
}

static bool start_over(struct ghost *ghost)
{
	ghost->cursors[0] = ghost->cursors[1] = 0;
	return game_init(&ghost->games[0], &ghost->replay.level, ghost->replay.seed, 1) &&
	       game_init(&ghost->games[1], &ghost->replay.level, ghost->replay.seed, 1);
}

void ghost_take(struct ghost *ghost, const char *id, struct replay *replay)
{
	if (ghost->games || strcmp(id, ghost->id) != 0)
		return;
	ghost->replay = *replay;
	*replay = (struct replay){0};
	/* Not zeroed: most of a game's pages are never touched. */
	ghost->games = reallocate(NULL, 2, sizeof(struct game));
	if (!start_over(ghost))
		ghost_finish(ghost);
}

void ghost_follow(struct ghost *ghost, uint32_t step)
{
	if (ghost->games && ghost->games[0].step > step)
		start_over(ghost);
	for (uint32_t i = 0; ghost->games && i < 2; i++) {
		struct game *game = &ghost->games[i];
		while (game->step < step + i && !game->outcome)
			game_step(game,
				  (enum direction[]){turns_at(&ghost->replay.turns, game->step,
							      &ghost->cursors[i])});
	}
}

void ghost_describe(const struct ghost *ghost, struct view_board *board)
{
	if (ghost->games)
		board->ghost = &ghost->games[board->game->step > ghost->games[0].step];
}

void ghost_finish(struct ghost *ghost)
{
	replay_finish(&ghost->replay);
	free(ghost->games);
	*ghost = (struct ghost){0};
}
