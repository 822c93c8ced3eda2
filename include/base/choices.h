/* What the menus set and the program remembers. */
#pragma once

#include "base/language.h"

enum { LEVEL_ID_SIZE = 256, THEME_NAME_SIZE = 16 };

enum camera_choice { CAMERA_AUTO, CAMERA_YES, CAMERA_NO };
/* The theme that the owner's .theme file makes. */
#define CUSTOM_THEME_NAME NC_("theme", "custom")

/* In place of the initials of someone who would rather give none. */
#define NO_INITIALS "---"

enum pace { PACE_SLOW, PACE_NORMAL, PACE_FAST, PACE_WILD, PACE_COUNT };
enum walls_choice { WALLS_OF_LEVEL, WALLS_SOLID, WALLS_WRAP, WALLS_CHOICES };

struct choices {
	char level[LEVEL_ID_SIZE];
	enum pace pace; /* scales the level's speeds */
	enum walls_choice walls;
	char theme[THEME_NAME_SIZE];
	int volume;
	enum language language;
	int gardens_cleared;
	char initials[4]; /* for each high score; empty until they have been asked for */
};
