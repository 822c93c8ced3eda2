/* What the person at the box has chosen and achieved. An unattended box forgets it when they go. */
#pragma once

#include "venue.h"

enum party_game { PARTY_SURVIVAL, PARTY_TEAMS, PARTY_FEAST, PARTY_CAMPAIGN, PARTY_GAMES };

/* The lobby's choices. */
struct party {
	enum party_game game;
	bool is_crossed; /* P1 is with P3, not P2 */
	int garden;	 /* 0: the furthest that is open */
	bool has_level;	 /* in place of the arenas in turn */
	struct level_id level;
	int place; /* of that in the selector */
};

struct visit {
	struct choices choices;
	struct level_id home; /* what Play plays */
	bool home_is_given;   /* by a setting */
	struct party party;
	int bots; /* in the lobby */
	enum skill bot_skill;
	bool has_learnt; /* to steer and eat */
	char latest_score[SCORE_ID_SIZE];
	char contestant[INITIALS_LENGTH + 1]; /* the latest initials in a tournament */
	struct visit_terms *terms;	      /* how each begins, and what it may change */
};

void visit_init(struct visit *visit, const struct ui_host *host);
void visit_finish(struct visit *visit);
/* Begins one on these terms. */
void visit_set_terms(struct visit *visit, const struct ui_options *options,
		     const struct venue *venue);
/* Begins the next, unless the venue remembers. */
void visit_end(struct visit *visit);
/* Saves the choices, where the venue does. */
void visit_remember(const struct visit *visit);

void visit_set_home(struct visit *visit, const struct level_id *id);
/* One step down or up, and never past the owner's limit. */
void visit_adjust_volume(struct visit *visit, int step);
/* Speaks it from now on, and makes it the choice. */
void visit_set_language(struct visit *visit, enum language language);
/* As view.theme has it. */
int visit_theme(const struct visit *visit);
const char *visit_theme_name(const struct visit *visit);
void visit_adjust_theme(struct visit *visit, int step);
