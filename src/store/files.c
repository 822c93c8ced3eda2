#include "files.h"

#include "base/hash.h"
#include "base/util.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define TEMPORARY_PREFIX ".saving-"

static bool fail(struct error *error, const char *path)
{
	return error_set(error, "%s: %s", path, strerror(errno));
}

/* Reads to the end, or until it has `most` bytes. */
static bool read_open_file(struct file *file, int fd, const char *path, size_t most,
			   struct error *error)
{
	struct stat status;
	if (fstat(fd, &status))
		return fail(error, path);
	if (S_ISFIFO(status.st_mode))
		return error_set(error, "%s: is a pipe, not a file", path);
	file->stamp = hash_add(hash_add((uint64_t)status.st_size, (uint64_t)status.st_ctim.tv_sec),
			       (uint64_t)status.st_ctim.tv_nsec);

	/* Devices, and files that are still growing, hold more than they say. */
	size_t capacity = status.st_size < (off_t)most ? (size_t)status.st_size + 1 : most;
	while (file->size < most) {
		if (file->size == capacity)
			capacity = most;
		file->text = reallocate(file->text, capacity, 1);
		ssize_t count = read(fd, file->text + file->size, capacity - file->size);
		if (count <= 0)
			return count == 0 || fail(error, path);
		file->size += (size_t)count;
	}
	return true;
}

static bool discard(struct file *file)
{
	free(file->text);
	*file = (struct file){0};
	return false;
}

bool file_read_start(struct file *file, const char *path, size_t size, struct error *error)
{
	int fd = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
	*file = (struct file){.missing = fd < 0 && (errno == ENOENT || errno == ENOTDIR)};
	if (fd < 0)
		return fail(error, path);
	bool is_read = read_open_file(file, fd, path, size, error);
	close(fd);
	return is_read || discard(file);
}

bool file_read(struct file *file, const char *path, size_t limit, struct error *error)
{
	if (!file_read_start(file, path, limit + 1, error))
		return false;
	return file->size <= limit || discard(file) ||
	       error_set(error, "%s: larger than the limit of %zu MiB", path, limit >> 20);
}

bool folder_sync(const char *folder)
{
	int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
	if (fd < 0)
		return false;
	bool synced = !fsync(fd) || errno == EINVAL; /* not every file system has the need */
	close(fd);
	return synced;
}

int folder_lock(const char *folder)
{
	int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
	if (lock >= 0)
		flock(lock, LOCK_EX);
	return lock;
}

void folder_unlock(int lock)
{
	if (lock >= 0)
		close(lock);
}

/* What root makes among a user's or the service's files must stay theirs to change. */
static void hand_over(int fd, const char *folder)
{
	struct stat owner;
	if (!geteuid() && !stat(folder, &owner) && owner.st_uid &&
	    fchown(fd, owner.st_uid, owner.st_gid))
		log_line("%s: cannot give a new file to its owner: %s", folder, strerror(errno));
}

static bool make_one_folder(const char *folder)
{
	char copy[PATH_MAX];
	if (mkdir(folder, 0755))
		return errno == EEXIST;
	snprintf(copy, sizeof(copy), "%s", folder);
	const char *parent = dirname(copy);
	int fd = open(folder, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
	if (fd < 0)
		return false;
	hand_over(fd, parent);
	close(fd);
	return folder_sync(parent);
}

bool folder_make(const char *folder, struct error *error)
{
	char part[PATH_MAX] = "";
	if (!access(folder, F_OK))
		return true;
	for (size_t length = 0; folder[length];) {
		length += 1 + strcspn(folder + length + 1, "/");
		memcpy(part, folder, length);
		if (access(part, F_OK) && !make_one_folder(part))
			return fail(error, part);
	}
	return true;
}

/* Removes what interrupted saves left. A recent one may be another program's, still at work. */
static void sweep_temporaries(const char *folder)
{
	DIR *entries = opendir(folder);
	if (!entries)
		return;
	for (const struct dirent *entry; (entry = readdir(entries));) {
		struct stat status;
		if (!strncmp(entry->d_name, TEMPORARY_PREFIX, strlen(TEMPORARY_PREFIX)) &&
		    !fstatat(dirfd(entries), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) &&
		    difftime(time(NULL), status.st_mtime) > 3600)
			unlinkat(dirfd(entries), entry->d_name, 0);
	}
	closedir(entries);
}

static bool write_all(int fd, const char *text)
{
	for (size_t left = strlen(text); left;) {
		ssize_t count = write(fd, text, left);
		if (count < 0)
			return false;
		text += count;
		left -= (size_t)count;
	}
	return true;
}

/* Returns the open file, or -1. */
static int write_temporary(const char *folder, const char *text, mode_t mode,
			   char temporary[PATH_MAX], struct error *error)
{
	path_join(temporary, folder, TEMPORARY_PREFIX "XXXXXX");
	if (!folder_make(folder, error))
		return -1;
	sweep_temporaries(folder);
	int fd = mkostemp(temporary, O_CLOEXEC);
	if (fd < 0) {
		fail(error, folder);
		return -1;
	}
	hand_over(fd, folder);
	fchmod(fd, mode);
	if (write_all(fd, text))
		return fd;
	fail(error, folder);
	unlink(temporary);
	close(fd);
	return -1;
}

static bool replace(const char *folder, const char *name, const char *text, mode_t mode,
		    struct error *error)
{
	char path[PATH_MAX], temporary[PATH_MAX];
	int fd = write_temporary(folder, text, mode, temporary, error);
	if (fd < 0)
		return false;
	path_join(path, folder, name);
	bool safe = !fsync(fd) && !rename(temporary, path) && folder_sync(folder);
	if (!safe) {
		fail(error, folder);
		unlink(temporary);
	}
	close(fd);
	return safe;
}

bool file_replace(const char *folder, const char *name, const char *text, struct error *error)
{
	return replace(folder, name, text, 0644, error);
}

bool file_replace_private(const char *folder, const char *name, const char *text,
			  struct error *error)
{
	return replace(folder, name, text, 0600, error);
}

bool file_move_aside(const char *path, struct error *error)
{
	char aside[PATH_MAX + 32];
	snprintf(aside, sizeof(aside), "%s.damaged", path);
	for (int i = 2; !access(aside, F_OK); i++)
		snprintf(aside, sizeof(aside), "%s.damaged-%d", path, i);
	return !rename(path, aside) || fail(error, path);
}

struct batched_file {
	struct batched_file *next;
	char *path;
	char temporary[];
};

bool batch_add(struct batch *batch, const char *folder, const char *name, const char *text,
	       struct error *error)
{
	char path[PATH_MAX], temporary[PATH_MAX];
	int fd = write_temporary(folder, text, 0644, temporary, error);
	if (fd < 0)
		return false;
	close(fd);
	path_join(path, folder, name);
	struct batched_file *file =
		allocate(1, sizeof(*file) + strlen(temporary) + strlen(path) + 2);
	file->path = stpcpy(file->temporary, temporary) + 1;
	stpcpy(file->path, path);
	file->next = batch->files;
	batch->files = file;
	return true;
}

bool batch_commit(struct batch *batch, struct error *error)
{
	if (!batch->files)
		return true;
	int disk = open(batch->files->temporary, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
	bool safe = (disk >= 0 && !syncfs(disk)) || fail(error, batch->files->path);
	for (struct batched_file *file; (file = batch->files); free(file)) {
		batch->files = file->next;
		safe = safe && (!rename(file->temporary, file->path) || fail(error, file->path));
		if (!batch->files)
			safe = safe && (!syncfs(disk) || fail(error, file->path));
		if (!safe)
			unlink(file->temporary);
	}
	if (disk >= 0)
		close(disk);
	return safe;
}

static int compare_names(const void *a, const void *b)
{
	return strverscmp(*(char *const *)a, *(char *const *)b);
}

static bool read_names(struct listing *listing, DIR *entries, const char *folder,
		       struct error *error)
{
	for (const struct dirent *entry; errno = 0, entry = readdir(entries);) {
		if (entry->d_name[0] == '.')
			continue;
		if (listing->count == FOLDER_FILES_MAX)
			return error_set(error, "%s: more than the limit of %d files", folder,
					 FOLDER_FILES_MAX);
		listing->names = make_room(listing->names, listing->count, sizeof(char *));
		listing->names[listing->count++] = duplicate(entry->d_name);
	}
	return !errno || fail(error, folder);
}

bool listing_init(struct listing *listing, const char *folder, struct error *error)
{
	DIR *entries = opendir(folder);
	*listing = (struct listing){0};
	if (!entries)
		return errno == ENOENT || errno == ENOTDIR || fail(error, folder);
	bool is_whole = read_names(listing, entries, folder, error);
	closedir(entries);
	if (!is_whole)
		listing_finish(listing);
	else if (listing->count)
		qsort(listing->names, (size_t)listing->count, sizeof(char *), compare_names);
	return is_whole;
}

void listing_finish(struct listing *listing)
{
	for (int i = 0; i < listing->count; i++)
		free(listing->names[i]);
	free(listing->names);
	*listing = (struct listing){0};
}

void path_join(char path[PATH_MAX], const char *folder, const char *name)
{
	if (snprintf(path, PATH_MAX, "%s/%s", folder, name) >= PATH_MAX)
		memset(path + PATH_MAX - NAME_MAX - 2, '_', NAME_MAX + 1);
}

bool path_in_home(char path[PATH_MAX], const char *variable, const char *fallback, const char *name)
{
	const char *base = getenv(variable), *home = getenv("HOME");
	char folder[PATH_MAX];
	if (!base || *base != '/') {
		const struct passwd *user = home && *home ? NULL : getpwuid(geteuid());
		if (!user && !(home && *home))
			return false;
		path_join(folder, user ? user->pw_dir : home, fallback);
		base = folder;
	}
	path_join(path, base, name);
	return true;
}
