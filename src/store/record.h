/* Small state files: a version line, then one struct's keys. */
#pragma once

#include "game/key_value.h"

struct record_format {
	struct file_format file;
	const struct key *keys;
	size_t size; /* of the struct */
};

/* Reads over what `record` holds, which stays as it was unless the whole text is good. */
enum reading record_parse(const struct record_format *format, void *record, const char *path,
			  const char *text, size_t size, struct error *error);

/* False if the file is missing, or cannot be used, which is logged. */
bool record_load(const struct record_format *format, void *record, const char *folder,
		 const char *name);

/* Writes only if the file would change. A damaged one is first moved aside, to NAME.damaged, and
 * one from a newer version makes this fail. */
bool record_save(const struct record_format *format, const void *record, const char *folder,
		 const char *name, struct error *error);
