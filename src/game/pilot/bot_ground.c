#include "bot_ground.h"

#include "base/util.h"

#include <stdlib.h>
#include <string.h>

/* The lower of two claims wins. It is made of the step of arrival, then how many snakes are longer,
 * since that settles a head-on crash, and last whose it is. */
enum { CLAIM_A_STEP = SNAKES_MAX * SNAKES_MAX };

struct runner {
	int snake, cell;
	int step; /* from now, in which it is on that cell */
	int dash_steps;
};

void ground_init(struct ground *ground, struct lookahead *lookahead)
{
	*ground = (struct ground){.lookahead = lookahead,
				  .claims = graph_allocate_distances(&lookahead->floor)};
}

void ground_finish(struct ground *ground)
{
	free(ground->claims);
}

static int standing(const struct game *game, int snake)
{
	int longer = 0;
	for (int i = 0; i < game->snake_count; i++)
		longer += i != snake && game->snakes[i].length >= game->snakes[snake].length;
	return longer * SNAKES_MAX + snake;
}

/* Spreads over the cells that the runner wins, and notes its claim to each in `marks`. A dash is
 * taken to turn as freely as a walk. */
static void run(const struct ground *ground, struct runner runner, uint16_t marks[], int sizes[])
{
	const struct node *nodes = ground->lookahead->floor.nodes;
	const uint16_t *opens = ground->lookahead->track.opens;
	uint16_t *queue = ground->lookahead->search.queue;
	int next = 0, count = 1, rank = standing(ground->game, runner.snake);
	queue[0] = (uint16_t)runner.cell;
	for (int cells = 1; next < count; cells++) {
		int step = runner.step + max_int((cells + 1) / 2, cells - runner.dash_steps);
		int claim = step * CLAIM_A_STEP + rank;
		if (step > ground->horizon)
			break;
		for (int end = count; next < end; next++) {
			for (enum direction way = DIR_UP; way < DIR_NONE; way++) {
				uint16_t cell = nodes[queue[next]].exits[way];
				if (marks[cell] <= claim || opens[cell] > step)
					continue;
				if (marks[cell] != INFINITE)
					sizes[marks[cell] % SNAKES_MAX]--;
				marks[queue[count++] = cell] = (uint16_t)claim;
			}
		}
	}
	sizes[runner.snake] = count - 1;
}

static size_t claims_size(const struct ground *ground)
{
	return ((size_t)ground->lookahead->floor.cells + 1) * sizeof(*ground->claims);
}

void ground_survey(struct ground *ground, const struct game *game, int horizon)
{
	ground->game = game;
	ground->horizon = horizon;
	memset(ground->claims, 0xff, claims_size(ground));
	memset(ground->sizes, 0, sizeof(ground->sizes));
	for (int i = 0; i < game->snake_count; i++) {
		const struct snake *snake = &game->snakes[i];
		if (i != ground->lookahead->snake && !snake->crash)
			run(ground, (struct runner){i, snake_head(snake), 0, snake->dash_steps},
			    ground->claims, ground->sizes);
	}
}

void ground_contest(struct ground *ground, int dash_steps, int sizes[SNAKES_MAX])
{
	struct lookahead *lookahead = ground->lookahead;
	struct runner own = {lookahead->snake, track_head(&lookahead->track)->cell, 1, dash_steps};
	memcpy(lookahead->distances, ground->claims, claims_size(ground));
	memcpy(sizes, ground->sizes, sizeof(ground->sizes));
	run(ground, own, lookahead->distances, sizes);
}
