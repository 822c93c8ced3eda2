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

/* The last that was worked out, and all that decided it. Starts zeroed. */
struct known_layout {
	struct layout_facts {
		struct rect area, window;
		struct point board_size;
		int turned, scale;
	} facts;
	struct stage_layout layout;
};

enum { STAGE_EDGE = 14, CAPTION_HEIGHT = 76 }; /* points */

/* The whole board, as large as it goes in `area`. */
struct stage_layout stage_layout_whole(const struct paint *paint, struct rect area);
/* A strip, and all the rest as room for a camera. It has no board yet. */
struct stage_layout stage_layout_window(const struct paint *paint, struct rect area);
