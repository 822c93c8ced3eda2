/* How the stage shares the screen between the board and the scores. */
#pragma once

#include "board.h"

enum scores_form { SCORES_TWO_COLUMNS, SCORES_COLUMN, SCORES_BAR, SCORES_STRIP };

struct stage_layout {
	enum scores_form form;
	struct board board;
	struct rect scores, second_column;
	struct rect room; /* what the scores leave, the board included */
};

enum { STAGE_EDGE = 14, CAPTION_HEIGHT = 76 }; /* points */

/* The whole board, as large as it goes in `area`. */
struct stage_layout stage_layout_whole(const struct paint *paint, struct rect area);
/* A strip, and all the rest as room for a camera. It has no board yet. */
struct stage_layout stage_layout_window(const struct paint *paint, struct rect area);
