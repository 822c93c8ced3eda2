/* A match as the screens show it. */
#pragma once

#include "match/match.h"

/* The board with its caption, and its stats or seats. `best` is the score to beat. */
void match_view_stage(const struct match *match, int best, struct view *view);
/* A page, with the board beside it unless `preview` is NULL. */
void match_view_page(const struct match *preview, struct view *view);
/* Each adds a card for the view's game, if its level calls for one. */
void match_view_add_time(struct view *view);
void match_view_add_goal(struct view *view);
void match_view_add_lives(struct view *view);
void match_view_add_ghost(struct view *view);
