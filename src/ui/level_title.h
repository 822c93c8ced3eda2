/* A level's name as it is shown: a built-in one's is translated. */
#pragma once

#include "view/view.h"

struct level_title {
	char text[VIEW_TEXT_SIZE];
};

struct level_title level_title(const struct level *level);
/* Where only its name is at hand. A daily level's then has its date. */
struct level_title level_title_of(const char *name);
/* Replaces a built-in level's id with its title. */
void level_id_title(char id[VIEW_TEXT_SIZE]);
