#include "progress.h"

#include "base/util.h"

#include <limits.h>

int progress_next_garden(const struct visit *visit)
{
	return min_int(visit->choices.gardens_cleared + 1, CAMPAIGN_LEVELS);
}

bool progress_is_complete(const struct visit *visit)
{
	return visit->choices.gardens_cleared == CAMPAIGN_LEVELS;
}

int progress_stars(const struct visit *visit, int garden)
{
	const struct choices *choices = &visit->choices;
	return garden <= choices->gardens_cleared ? max_int(choices_stars(choices, garden), 1) : 0;
}

int progress_total_stars(const struct visit *visit)
{
	int total = 0;
	for (int garden = 1; garden <= CAMPAIGN_LEVELS; garden++)
		total += progress_stars(visit, garden);
	return total;
}

static uint32_t fewer_steps(struct chooser *chooser, const struct level *level, uint32_t steps)
{
	struct score_table table;
	level_scores(chooser, level, &table);
	const struct score *best = &table.scores[0];
	return table.count && best->is_clear && (!steps || best->steps < steps) ? best->steps
										: steps;
}

uint32_t progress_best_steps(struct chooser *chooser, const struct chosen_level *chosen)
{
	struct level former;
	uint32_t steps = fewer_steps(chooser, &chosen->level, 0);
	return chosen_level_former(chosen, &former) ? fewer_steps(chooser, &former, steps) : steps;
}

static int stars_in_tables(struct chooser *chooser, int garden)
{
	struct chosen_level chosen;
	int stars = 1;
	if (!chosen_level_load(chooser, &chosen, level_id_builtin(LEVEL_GARDEN, garden),
			       &(struct error){0}))
		return 0;
	for (enum pace pace = 0; pace < PACE_COUNT; pace++) {
		chosen_level_set_pace(&chosen, pace);
		uint32_t steps = progress_best_steps(chooser, &chosen);
		stars = max_int(stars, steps ? rules_stars(&chosen.level.rules, steps) : 0);
	}
	return stars;
}

void progress_catch_up(struct visit *visit, struct chooser *chooser)
{
	struct choices *choices = &visit->choices;
	for (int garden = 1; garden <= choices->gardens_cleared; garden++)
		if (!choices_stars(choices, garden))
			choices_add_stars(choices, garden, stars_in_tables(chooser, garden));
	visit_remember(visit);
}

void progress_note_clear(struct visit *visit, struct chooser *chooser, int garden, int stars)
{
	struct choices *choices = &visit->choices;
	progress_catch_up(visit, chooser);
	choices->gardens_cleared += garden == choices->gardens_cleared + 1;
	choices_add_stars(choices, garden, stars);
	visit_remember(visit);
}

static int days_since_daily(const struct choices *choices, int today)
{
	return date_day_number(today) - date_day_number(choices->daily_date);
}

int progress_streak(const struct visit *visit, int today)
{
	const struct choices *choices = &visit->choices;
	int days = days_since_daily(choices, today);
	return days == 0 || days == 1 ? choices->daily_streak : 0;
}

void progress_note_daily(struct visit *visit, int date, int today)
{
	struct choices *choices = &visit->choices;
	int days = choices->daily_streak ? days_since_daily(choices, date) : INT_MAX;
	/* An old game may be continued, and a box with no battery starts in the past. */
	bool clock_went_back = days < -1 && today && days_since_daily(choices, today) < -1;
	if (days <= 0 && !clock_went_back)
		return;
	choices->daily_streak = progress_streak(visit, date) + 1;
	choices->daily_date = date;
	visit_remember(visit);
}
