/* What a player has achieved: gardens, stars and the daily streak. It is kept in the choices. */
#pragma once

#include "chosen_level.h"

/* The furthest that is open, from 1. */
int progress_next_garden(const struct visit *visit);
bool progress_is_complete(const struct visit *visit);
/* 0 unless it is cleared. */
int progress_stars(const struct visit *visit, int garden);
int progress_total_stars(const struct visit *visit);
/* Works out the stars of gardens that 1.0.0 cleared, from its scores. */
void progress_catch_up(struct visit *visit, struct chooser *chooser);
void progress_note_clear(struct visit *visit, struct chooser *chooser, int garden, int stars);

/* The fewest steps of a clear in its tables, or 0. */
uint32_t progress_best_steps(struct chooser *chooser, const struct chosen_level *chosen);

/* Days in a row with a daily level played, up to `today` or the day before. */
int progress_streak(const struct visit *visit, int today);
/* `today` is 0 while the clock cannot be trusted. */
void progress_note_daily(struct visit *visit, int date, int today);
