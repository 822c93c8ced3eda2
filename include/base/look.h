/* What an owner puts in the place of the game's name. Either part may be absent. */
#pragma once

#include "base/pixmap.h"

enum { LOOK_TITLE_SIZE = 128 };

struct look {
	char title[LOOK_TITLE_SIZE];
	struct pixmap logo;
};
