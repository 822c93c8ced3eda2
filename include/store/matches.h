/* The recent matches, as numbered files of text that the screens make and read. */
#pragma once

#include "base/log.h"

#include <limits.h>
#include <stddef.h>

/* Adds one with the next number, and removes all but the latest `kept`. */
bool matches_add(const char *state_dir, const char *text, int kept, struct error *error);
/* Gives the numbers of the latest `most`, the latest first, and returns how many; or -1. */
int matches_list(const char *state_dir, int numbers[], int most, struct error *error);
void match_file_path(char path[PATH_MAX], const char *state_dir, int number);

/* Whether it starts as a match's file of any version does. */
bool match_file_is_one(const char *path);
/* For free(); NULL on failure. */
char *match_file_read(const char *path, size_t *size, struct error *error);
