/* A match of several snakes as the screens show it. */
#pragma once

#include "match/match.h"

/* The cards beside the board. */
void versus_view_cards(const struct match *match, struct view *view);
