/* `key = value` lines, read into a struct and written from it by way of a table of its fields. */
#pragma once

#include "game/lines.h"

#include <stdint.h>

enum { KEY_NAME_SIZE = 64, KEY_VALUE_SIZE = 4096 };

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
	/* For a key that a later version of its format added: that version, and the default, at
	 * which the key is left out. */
	int since;
	const char *omitted;
};

#define KEY_FIELD(type, member) offsetof(type, member), sizeof(((type *)0)->member)

extern const struct key_type key_number; /* an int from min to max */
extern const struct key_type key_big;	 /* a uint64_t */
extern const struct key_type key_word;	 /* an int or enum: the index in `words` */
extern const struct key_type key_words;	 /* an unsigned: a bit for each of `words` in a list */
extern const struct key_type key_switch; /* a bool */
extern const struct key_type key_text;	 /* a char array, cut to fit; may hold '#' */
extern const struct key_type key_string; /* a char array, byte for byte */

extern const char *const no_or_yes[];

/* Parts for other types. Each reads from *text and moves past what it has read. */
bool scan_number(const char **text, int min, int max, int *number);
bool scan_size(const char **text, int min, int max, int *width, int *height);
/* 2027-01-02 as 20270102. */
bool scan_date(const char **text, int *date);
/* The index of `word`, capitals aside; else -1, and `expected` lists the words. */
int word_find(const char *const words[], const char *word, struct error *expected);
void key_format_string(const struct key *key, const void *field, char value[KEY_VALUE_SIZE]);

/* NULL if the table has none of that name, capitals aside. */
const struct key *key_find(const struct key keys[], const char *name);
/* The same for several tables, in a list that ends with NULL. */
const struct key *key_find_in(const struct key *const tables[], const char *name);
/* Reports an unknown name, with the nearest one in `tables`. */
bool key_fail_unknown(const struct key *const tables[], const char *what, const char *name,
		      struct error *error);
/* On false `record` is as it was. */
bool key_parse(const struct key *key, void *record, const char *value, struct error *error);
void key_format(const struct key *key, const void *record, char value[KEY_VALUE_SIZE]);
void key_write(const struct key *key, const void *record, struct writer *writer);

struct pair {
	char name[KEY_NAME_SIZE]; /* empty for a blank line or a comment */
	const char *start, *end;  /* the rest of the line */
	bool verbatim;
	char value[KEY_VALUE_SIZE];
};

/* Splits the current line. These two leave naming the file and the line to lines_fail(). */
bool pair_read(struct pair *pair, const struct lines *lines, struct error *error);
/* Fills in `value`, without any quotes around it or comment after it. */
bool pair_value(struct pair *pair, const struct key *key, struct error *error);
/* Both, for a key of `tables`. On true `*key` is NULL for a blank line or a comment. */
bool pair_read_key(struct pair *pair, const struct key *const tables[], const struct key **key,
		   const struct lines *lines, struct error *error);
/* Quotes the value if it would not read back otherwise. */
void pair_write(const struct key *key, const char *value, struct writer *writer);

/* Reads all the remaining lines into `record`. */
bool keys_read(const struct key keys[], void *record, struct lines *lines, struct error *error);
/* Leaves out the later versions' keys that are at their defaults. */
void keys_write(const struct key keys[], const void *record, struct writer *writer);

/* A file that the program saves starts with "kmsnake-KIND = VERSION". */
struct file_format {
	const char *kind;
	int version; /* the newest; every older one is read too */
};

/* In version 1 a text is the rest of its line, quotes and all. */
enum { VERSION_WITH_QUOTES = 2 };

enum reading { READ_OK, READ_DAMAGED, READ_NEWER };
enum reading version_read(struct lines *lines, const struct file_format *format,
			  struct error *error);
/* Puts the lowest version that can hold it in front of what has been written. */
void version_stamp(struct writer *writer, const struct file_format *format);
