/* High scores as they lie on disk: scores/TABLE/GAME.replay, known by the id TABLE-GAME. A fresh
 * start moves scores/ to old-scores/NUMBER/, and the ids stay as they were. */
#pragma once

#include "files.h"
#include "store/scores.h"
#include "table_names.h"

#define REPLAY_ENDING ".replay"
#define OLD_SETS_FOLDER "old-scores"

/* The folder of the tables in use, or of one set of old ones. */
void tables_folder(char folder[PATH_MAX], const char *state_dir, int old);
void table_folder(char folder[PATH_MAX], const char *state_dir, const struct table_id *id);
/* The numbers of the sets of old tables, latest first, and then 0. For free(). */
int *old_sets_list(const char *state_dir);

struct table_list {
	int count;
	struct table_id *ids; /* for free() */
};

/* Adds those of one set. */
bool tables_list_set(struct table_list *tables, const char *state_dir, int old,
		     struct error *error);
/* Those in use, then the old ones, latest first. On false some are missing. */
bool tables_list(struct table_list *tables, const char *state_dir, struct error *error);

enum { SCORE_FILE_NAME_SIZE = SCORE_ID_SIZE + sizeof(REPLAY_ENDING) };

struct score_place {
	char folder[PATH_MAX], name[SCORE_FILE_NAME_SIZE], file[PATH_MAX];
};

void score_file_name(char name[SCORE_FILE_NAME_SIZE], const char *id);
/* False if a file of that name is no score. */
bool score_id_of_file(char id[SCORE_ID_SIZE], const char *table, const char *file_name);
void score_place_in_set(struct score_place *place, const char *state_dir, const char *id, int old);
/* Where the score is, or else where a new one would go. False if no score could have that id. */
bool score_locate(const char *state_dir, const char *id, struct score_place *place);
/* Loads a score's replay, and proves that it earns its place in its table. */
bool score_verify(struct replay *replay, const char *path, const char *id, const atomic_bool *stop,
		  struct error *error);
/* Writes a replay's text as that score, unless it would not read back, and says where. */
bool score_write(const char *state_dir, const char *id, const char *text, struct score_place *place,
		 struct error *error);
