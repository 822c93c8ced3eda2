/* The rules written a second time, naively: bodies are plain lists and nothing is cached. What
 * chance decides (where things fall and where a snake returns) is taken from the real game. */
#pragma once

#include "game/game.h"

enum { MODEL_SIDE_MAX = 12, MODEL_CELLS = MODEL_SIDE_MAX * MODEL_SIDE_MAX };

struct model_snake {
	int length, growth, score, eaten, lives, shields, dash_steps, multiplier;
	int body[MODEL_CELLS + 1]; /* head first */
	enum direction headings[MODEL_CELLS + 1];
	enum crash crash;
	int crashed_at, surprised_at, combo_cell, combo_at;
};

struct model {
	struct level level;
	int count, step, eaten, slow_until, rings;
	int elapsed, warned_at; /* milliseconds */
	struct model_snake snakes[SNAKES_MAX];
	bool stones[MODEL_CELLS];
	int items[MODEL_CELLS], twins[MODEL_CELLS]; /* a kind or -1; a cell or CELL_NONE */
};

extern struct model model;

void model_begin(const struct game *game);
/* Call it with the items of the real game before that steps. */
void model_step(const struct game *before, const enum direction turns[]);
/* Puts a snake that has waited long enough where the real game has put it. */
void model_return(int index, const struct snake *real);

int model_interval(void);
bool model_is_floor(int cell);
/* The living snake on that cell, or NOBODY. */
int model_snake_on(int cell);
/* Fills in the steps from `from` to each cell over the floor, or -1. */
void model_distances(int from, int distances[MODEL_CELLS]);
