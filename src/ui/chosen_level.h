/* The next game as the settings and the menus' choices make it: its level, seed and seats. */
#pragma once

#include "match/match.h"
#include "notice.h"
#include "visit.h"

struct chosen_level {
	struct level_id id;
	struct level level;
	enum pace pace;
	struct rules written;	   /* before the choices */
	int handicaps[SNAKES_MAX]; /* the shields that people chose in the lobby */
};

struct chooser;

/* For free(). */
struct chooser *chooser_create(const struct ui_host *host, const struct visit *visit,
			       struct notice *notice, uint64_t first_seed);
void chooser_set_options(struct chooser *chooser, const struct ui_options *options);
/* The players and bots of the settings; with `autopilot`, only bots. */
struct seats chooser_seats(const struct chooser *chooser, bool autopilot);
/* Of the next game that has none of its own. */
uint64_t chooser_next_seed(const struct chooser *chooser);
void chooser_rewind_seeds(struct chooser *chooser);

/* On failure `chosen` is as it was. */
bool chosen_level_load(struct chooser *chooser, struct chosen_level *chosen, struct level_id id,
		       struct error *error);
/* The same, with any failure shown as a notice. */
bool chosen_level_take(struct chooser *chooser, struct chosen_level *chosen, struct level_id id);
/* The home level, or classic if that has gone missing. */
bool chosen_level_take_home(struct chooser *chooser, struct chosen_level *chosen);

void chosen_level_set_pace(struct chosen_level *chosen, enum pace pace);

/* A garden that is played as a tournament leads to no other. */
static inline bool chosen_level_is_campaign(const struct chosen_level *chosen)
{
	return chosen->id.kind == LEVEL_GARDEN && !chosen->level.tournament.is_on;
}

/* The level under whose name 1.0.0 kept this one's scores. False if that is the same. */
bool chosen_level_former(const struct chosen_level *chosen, struct level *former);

/* Of the next game on it. It stays the next unless `spend` is set. */
uint64_t level_seed(struct chooser *chooser, const struct level *level, bool people_play,
		    bool spend);
/* Replaces *preview with the level's starting position, or with NULL. */
void level_preview(struct chooser *chooser, const struct level *level, int snake_count,
		   struct match **preview);

void level_scores(const struct chooser *chooser, const struct level *level,
		  struct score_table *table);
/* In its table, or 0. */
int best_score(const struct chooser *chooser, const struct level *level);
/* Its place in the host's list as last scanned, or 0. */
int level_list_index(const struct chooser *chooser, const struct level_id *id, int total);
const char *pace_name(enum pace pace);
