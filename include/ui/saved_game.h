/* A game that was left, to be continued. */
#pragma once

#include "base/choices.h"
#include "game/score.h"
#include "match/match.h"

extern const struct file_format saved_game_format;

struct saved_game {
	char level[LEVEL_ID_SIZE]; /* its id, for the campaign; the match holds the level itself */
	enum pace pace;
	bool rotates;		   /* through the arenas */
	int handicaps[SNAKES_MAX]; /* for the levels that follow */
	char score[SCORE_ID_SIZE]; /* what it earned when it was left, or empty */
	struct match *match;
};

/* For free(). */
char *saved_game_print(const struct saved_game *saved);
/* Plays the game through, which takes as long as verifying a replay. The caller owns the match. */
bool saved_game_parse(struct saved_game *saved, const char *text, struct error *error);
