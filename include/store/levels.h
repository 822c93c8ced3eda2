/* Levels by name: built in, in the user's and the system's folders, and other games'. */
#pragma once

#include "base/log.h"
#include "game/builtin.h"

struct level_entry {
	char *id;   /* opens this level and no other; safe to show */
	char *path; /* NULL for a built-in one */
};

/* People's own levels, then the built-in ones, then other games'. Zeroed, it is empty. */
struct level_list {
	int count;
	struct level_entry **entries;
	void *by_id; /* a tsearch() tree of them */
};

/* Reads folders, not files, so a bad level shows only when it is loaded. */
void level_list_init(struct level_list *list);
void level_list_finish(struct level_list *list);

/* Loads a level by id or path. `list` saves reading the folders again, and may be NULL. */
bool levels_load(struct level *level, const struct level_list *list, const char *name,
		 struct error *error);
