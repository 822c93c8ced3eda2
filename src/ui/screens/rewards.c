/* What the end of a game earns: a place in its table, stars, a streak, and the next level. */
#include "../party.h"
#include "../progress.h"
#include "play.h"

#include <string.h>

void play_credit_garden(struct play *play)
{
	struct session *session = play->screen.session;
	const struct game *game = match_game(play->match);
	int garden = play->chosen.id.number;
	if (!chosen_level_is_campaign(&play->chosen) || game->outcome != OUTCOME_WON)
		return;
	play->result.next_garden = garden < CAMPAIGN_LEVELS ? garden + 1 : 0;
	/* The par is for one snake. */
	progress_note_clear(session->visit, session->chooser, garden,
			    play_is_versus(play) ? 1 : rules_stars(&game->level.rules, game->step));
	if (play_is_versus(play))
		party_choose_garden(session->visit, play->result.next_garden);
}

/* A file may have been named by its path, or with its ending. */
static bool is_listed_as(const char *name, const char *id)
{
	const char *slash = strrchr(name, '/'), *file = slash ? slash + 1 : name;
	size_t length = strlen(id);
	return !strcmp(name, id) || (!strncmp(file, id, length) && file[length] == '.');
}

static void find_next_file(struct play *play)
{
	struct session *session = play->screen.session;
	const struct game *game = match_game(play->match);
	if (play->chosen.id.kind != LEVEL_FILE || game->outcome != OUTCOME_WON ||
	    !game->level.rules.goal || game->level.tournament.is_on)
		return;
	int total = HOST(session, scan_levels);
	for (int i = 0; i + 1 < total && !play->result.next_file[0]; i++) {
		if (!is_listed_as(play->chosen.id.text, HOST(session, level_name, i)))
			continue;
		const char *next = HOST(session, level_name, i + 1);
		if (level_id_parse(next).kind == LEVEL_FILE && strlen(next) < LEVEL_ID_SIZE)
			memcpy(play->result.next_file, next, strlen(next) + 1);
	}
}

/* Zeroed if it is not there. */
static struct score take_from_table(struct score_table *table, const char *id)
{
	struct score taken = {0};
	int kept = 0;
	for (int i = 0; i < table->count; i++)
		if (strcmp(table->scores[i].id, id) != 0)
			table->scores[kept++] = table->scores[i];
		else
			taken = table->scores[i];
	table->count = kept;
	return taken;
}

static void enter_in_table(struct play *play)
{
	struct session *session = play->screen.session;
	struct result *result = &play->result;
	struct score_table table;
	HOST(session, load_scores, &play->chosen.level, &table);
	struct score earlier = take_from_table(&table, play->earlier_score);
	result->place = score_table_place(&table, replay_score(&result->replay));
	result->had_rival = table.count;
	if (result->place == SCORE_TABLE_SIZE)
		return;
	bool is_known = initials_fill_in(play);
	if (earlier.initials[0])
		memcpy(result->replay.initials, earlier.initials, INITIALS_LENGTH);
	if (earlier.id[0])
		HOST(session, supersede_score, earlier.id);
	HOST(session, save_score, &result->replay, session->visit->latest_score);
	memcpy(play->earlier_score, session->visit->latest_score, SCORE_ID_SIZE);
	result->initials_owed = session->venue->asks_initials && !is_known &&
				!result->next_file[0] && !chosen_level_is_campaign(&play->chosen);
}

void play_reward_solo(struct play *play)
{
	struct session *session = play->screen.session;
	const struct game *game = match_game(play->match);
	struct local_time now;
	play_credit_garden(play);
	find_next_file(play);
	if (game->level.daily.date && game->snakes[0].score)
		progress_note_daily(session->visit, game->level.daily.date,
				    HOST(session, local_time, &now) ? now.date : 0);
	match_get_replay(play->match, &play->result.replay);
	if (!chosen_level_is_campaign(&play->chosen) || game->outcome == OUTCOME_WON)
		enter_in_table(play);
}
