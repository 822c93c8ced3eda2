/* Whole files, read within a limit and replaced in one step; and the folders that they are in. */
#pragma once

#include "base/log.h"

#include <limits.h>
#include <stddef.h>
#include <stdint.h>

/* Of a match or a saved game: their turns take eight times as much memory. */
enum { MATCH_FILE_MAX = 2 << 20 };

struct file {
	char *text; /* for free(); NULL after a failure */
	size_t size;
	uint64_t stamp; /* changes when the file does */
	bool missing;	/* the failure was that there is no such file */
};

/* Never waits for a writer, and never reads far past `limit`, which is whole MiB. */
bool file_read(struct file *file, const char *path, size_t limit, struct error *error);

/* Its first `size` bytes at most. */
bool file_read_start(struct file *file, const char *path, size_t size, struct error *error);

/* Makes the folder if need be. A power cut leaves the old file or the new one, and after true,
 * the new one. */
bool file_replace(const char *folder, const char *name, const char *text, struct error *error);
/* The same, for one that only its owner may read. */
bool file_replace_private(const char *folder, const char *name, const char *text,
			  struct error *error);

/* Keeps a damaged file as NAME.damaged, or NAME.damaged-2 and so on, to make way for a new one. */
bool file_move_aside(const char *path, struct error *error);

/* file_replace() for many files on one disk, with two waits for it in all. Zeroed, a batch is
 * empty. */
struct batch {
	struct batched_file *files;
};

bool batch_add(struct batch *batch, const char *folder, const char *name, const char *text,
	       struct error *error);
/* Puts the files in place, and leaves the batch empty. On false some may be there. */
bool batch_commit(struct batch *batch, struct error *error);

bool folder_make(const char *folder, struct error *error);
/* Makes the latest changes to a folder's entries survive a power cut. Sets errno. */
bool folder_sync(const char *folder);
/* Waits until no other program or thread has the lock, and returns it for folder_unlock(). Where
 * it cannot be had, saving is still better than not, so this does not fail. */
int folder_lock(const char *folder);
void folder_unlock(int lock);

/* A folder's entries in order, without the hidden ones. */
struct listing {
	int count;
	char **names;
};

enum { FOLDER_FILES_MAX = 20000 };

/* A missing folder is empty. On false the listing is empty too. */
bool listing_init(struct listing *listing, const char *folder, struct error *error);
void listing_finish(struct listing *listing);

/* A path that is too long comes out as one that no call accepts, never cut short to another. */
void path_join(char path[PATH_MAX], const char *folder, const char *name);
/* `name` in the folder that an XDG variable gives, or else in `fallback` under the home folder.
 * False if there is no home. */
bool path_in_home(char path[PATH_MAX], const char *variable, const char *fallback,
		  const char *name);
