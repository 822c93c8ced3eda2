/* `key = value` lines, read into a struct and written from it by way of a table of its fields. */
#pragma once

#include "game/lines.h"

#include <stdint.h>

enum { KEY_LINE_SIZE = 200, KEY_VALUE_SIZE = 1024 };

struct key;

struct key_type {
	/* On false the field is as it was, and `expected` completes "KEY must be ...". */
	bool (*parse)(const struct key *key, void *field, const char *value,
		      struct error *expected);
	/* `value` starts empty. */
	void (*format)(const struct key *key, const void *field, char value[KEY_VALUE_SIZE]);
};

/* A table of these ends with a NULL name. */
struct key {
	const char *name;
	const struct key_type *type;
	size_t offset, size; /* of its field */
	int min, max;
	const char *const *words; /* ends with NULL */
	const char *hint, *help;  /* for --help: what the value looks like, and what it does */
	const char *commands;	  /* for a flag that only some commands take: "scores, replay" */
};

#define KEY_FIELD(type, member) offsetof(type, member), sizeof(((type *)0)->member)

extern const struct key_type key_number; /* an int from min to max */
extern const struct key_type key_big;	 /* a uint64_t */
extern const struct key_type key_word;	 /* an int or enum: the index in `words` */
extern const struct key_type key_text;	 /* a char array, cut to fit; may hold '#' */

/* Parts for other types. Each reads from *text and moves past what it has read. */
bool scan_big(const char **text, uint64_t *number);
bool scan_number(const char **text, int min, int max, int *number);
bool scan_size(const char **text, int min, int max, int *width, int *height);
/* The index of `word`, capitals aside; else -1, and `expected` lists the words. */
int word_find(const char *const words[], const char *word, struct error *expected);

/* NULL if the table has none of that name, capitals aside. */
const struct key *key_find(const struct key keys[], const char *name);
/* The same for several tables, in a list that ends with NULL. */
const struct key *key_find_in(const struct key *const tables[], const char *name);
/* Reports an unknown name, with the nearest one in `tables`. */
bool key_fail_unknown(const struct key *const tables[], const char *what, const char *name,
		      struct error *error);
/* On false `record` is as it was. */
bool key_parse(const struct key *key, void *record, const char *value, struct error *error);
/* A line too long to be read back is written as a comment, so that it cannot spoil its file. */
void key_write(const struct key *key, const void *record, struct writer *writer);

struct pair {
	char name[KEY_LINE_SIZE]; /* empty for a blank line or a comment */
	char value[KEY_LINE_SIZE];
};

/* Splits the current line. It leaves naming the file and the line to lines_fail(). */
bool pair_read(struct pair *pair, const struct lines *lines, struct error *error);
/* The value for key_parse(), without any quotes around it or comment after it. */
const char *pair_value(struct pair *pair, const struct key *key);

/* Reads all the remaining lines into `record`. */
bool keys_read(const struct key keys[], void *record, struct lines *lines, struct error *error);
void keys_write(const struct key keys[], const void *record, struct writer *writer);

/* A file that the program writes starts with "kmsnake-KIND = VERSION". */
enum reading { READ_OK, READ_DAMAGED, READ_NEWER };
enum reading version_read(struct lines *lines, const char *kind, struct error *error);
void version_write(struct writer *writer, const char *kind);
