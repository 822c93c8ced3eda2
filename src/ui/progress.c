#include "progress.h"

int progress_next_garden(const struct session *session)
{
	return min_int(session->visit.choices.gardens_cleared + 1, CAMPAIGN_LEVELS);
}

bool progress_is_complete(const struct session *session)
{
	return session->visit.choices.gardens_cleared == CAMPAIGN_LEVELS;
}

int progress_stars(const struct session *session, int garden)
{
	const struct choices *choices = &session->visit.choices;
	return garden <= choices->gardens_cleared ? max_int(choices_stars(choices, garden), 1) : 0;
}

int progress_total_stars(const struct session *session)
{
	int total = 0;
	for (int garden = 1; garden <= CAMPAIGN_LEVELS; garden++)
		total += progress_stars(session, garden);
	return total;
}

static uint32_t fewer_steps(struct session *session, const struct level *level, uint32_t steps)
{
	struct score_table table;
	HOST(session, load_scores, level, &table);
	const struct score *best = &table.scores[0];
	return table.count && best->is_clear && (!steps || best->steps < steps) ? best->steps
										: steps;
}

uint32_t progress_best_steps(struct session *session, const struct chosen_level *chosen)
{
	struct level former;
	uint32_t steps = fewer_steps(session, &chosen->level, 0);
	return chosen_level_former(chosen, &former) ? fewer_steps(session, &former, steps) : steps;
}

static int stars_in_tables(struct session *session, int garden)
{
	struct chosen_level chosen;
	int stars = 1;
	if (!chosen_level_load(session, &chosen, level_id_builtin(LEVEL_GARDEN, garden),
			       &(struct error){0}))
		return 0;
	for (enum pace pace = 0; pace < PACE_COUNT; pace++) {
		chosen_level_set_pace(&chosen, pace);
		uint32_t steps = progress_best_steps(session, &chosen);
		stars = max_int(stars, steps ? rules_stars(&chosen.level.rules, steps) : 0);
	}
	return stars;
}

void progress_catch_up(struct session *session)
{
	struct choices *choices = &session->visit.choices;
	for (int garden = 1; garden <= choices->gardens_cleared; garden++)
		if (!choices_stars(choices, garden))
			choices_add_stars(choices, garden, stars_in_tables(session, garden));
	session_remember(session);
}

void progress_note_clear(struct session *session, int garden, int stars)
{
	struct choices *choices = &session->visit.choices;
	progress_catch_up(session);
	choices->gardens_cleared += garden == choices->gardens_cleared + 1;
	choices_add_stars(choices, garden, stars);
	session_remember(session);
}

static int days_since_daily(const struct choices *choices, int today)
{
	return date_day_number(today) - date_day_number(choices->daily_date);
}

int progress_streak(const struct session *session, int today)
{
	const struct choices *choices = &session->visit.choices;
	int days = days_since_daily(choices, today);
	return days == 0 || days == 1 ? choices->daily_streak : 0;
}

void progress_note_daily(struct session *session, int date)
{
	struct choices *choices = &session->visit.choices;
	int days = choices->daily_streak ? days_since_daily(choices, date) : INT_MAX;
	/* Yesterday's game may be continued today, and a box with no battery starts in the past. */
	if (days == 0 || days == -1 ||
	    (days < 0 && !HOST(session, local_time, &(struct local_time){0})))
		return;
	choices->daily_streak = progress_streak(session, date) + 1;
	choices->daily_date = date;
	session_remember(session);
}
