#include "record.h"

#include "base/util.h"
#include "files.h"

#include <stdlib.h>
#include <string.h>

enum { RECORD_FILE_MAX = 1 << 20 };

enum reading record_parse(const struct record_format *format, void *record, const char *path,
			  const char *text, size_t size, struct error *error)
{
	struct lines lines;
	if (!lines_init(&lines, path, text, size, error))
		return READ_DAMAGED;
	enum reading reading = version_read(&lines, &format->file, error);
	if (reading != READ_OK)
		return reading;

	void *copy = memcpy(allocate(1, format->size), record, format->size);
	if (keys_read(format->keys, copy, &lines, error))
		memcpy(record, copy, format->size);
	else
		reading = READ_DAMAGED;
	free(copy);
	return reading;
}

bool record_load(const struct record_format *format, void *record, const char *folder,
		 const char *name)
{
	char path[PATH_MAX];
	struct file file;
	struct error error;
	path_join(path, folder, name);
	bool loaded = file_read(&file, path, RECORD_FILE_MAX, &error) &&
		      record_parse(format, record, path, file.text, file.size, &error) == READ_OK;
	if (!loaded && !file.missing)
		log_line("%s; going on without it", error.text);
	free(file.text);
	return loaded;
}

/* Whether the file at `path` may be written over. */
static bool make_way(const struct record_format *format, const struct file *old, const char *path,
		     struct error *error)
{
	enum reading reading = old->missing ? READ_OK : READ_DAMAGED;
	if (old->text) {
		void *scratch = allocate(1, format->size);
		reading = record_parse(format, scratch, path, old->text, old->size, error);
		free(scratch);
	}
	return reading == READ_DAMAGED ? file_move_aside(path, error) : reading == READ_OK;
}

bool record_save(const struct record_format *format, const void *record, const char *folder,
		 const char *name, struct error *error)
{
	char path[PATH_MAX];
	struct writer fresh = {0};
	struct file old;
	keys_write(format->keys, record, &fresh);
	version_stamp(&fresh, &format->file);
	path_join(path, folder, name);
	bool same = file_read(&old, path, RECORD_FILE_MAX, error) && old.size == fresh.size &&
		    !memcmp(old.text, fresh.text, fresh.size);
	bool saved = same || (make_way(format, &old, path, error) &&
			      file_replace(folder, name, fresh.text, error));
	free(old.text);
	free(fresh.text);
	return saved;
}
