/* How a garden's par is measured, for `make pars` and for the test that it is up to date. */
#pragma once

#include "game/level.h"

enum { PAR_GAMES_MAX = 41 };

/* The autopilot's median steps to a clear, over that many games on PAR_SEED. It is 0 if
 * the autopilot loses half of them. */
int par_measure(const struct level *level, int games);
