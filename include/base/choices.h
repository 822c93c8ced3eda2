/* What the menus set and the program remembers. */
#pragma once

#include "base/language.h"

enum { LEVEL_ID_SIZE = 256, THEME_NAME_SIZE = 16, GARDENS_MAX = 63 };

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
	char stars[GARDENS_MAX + 1]; /* a digit for each garden, as far as they are known */
	int daily_date;		     /* of the latest daily level that was played, */
	int daily_streak;	     /* and on how many days in a row up to then */
	char initials[4];	     /* for each high score; empty until they have been asked for */
};

/* `garden` counts from 1. 0 if they are not known. */
static inline int choices_stars(const struct choices *choices, int garden)
{
	char digit = choices->stars[garden - 1];
	return digit >= '1' && digit <= '3' ? digit - '0' : 0;
}

/* Never takes any away. */
static inline void choices_add_stars(struct choices *choices, int garden, int stars)
{
	if (stars <= choices_stars(choices, garden))
		return;
	for (int i = 1; i < garden; i++)
		choices->stars[i - 1] = (char)('0' + choices_stars(choices, i));
	choices->stars[garden - 1] = (char)('0' + stars);
}
