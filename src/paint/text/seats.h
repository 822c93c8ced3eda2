/* A player in a terminal. */
#pragma once

#include "view/view.h"

/* For the header: "P1 4/9 ~12" with a length of 12, and "P1 4/9 ×P2" once it has run into P2. */
void text_seat_card(const struct view *view, const struct view_seat *seat, bool with_names,
		    char text[VIEW_TEXT_SIZE]);
/* For a page: the two ends of its line. */
void text_seat_line(const struct view *view, const struct view_seat *seat,
		    char left[VIEW_TEXT_SIZE], char right[VIEW_TEXT_SIZE]);
