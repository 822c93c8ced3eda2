/* The one game that can be continued, as text that the screens make and read. */
#pragma once

#include "game/key_value.h"

bool saved_game_exists(const char *state_dir);
/* With NULL for `text` it removes the game. One that is newer than `format` is left alone. */
bool saved_game_write(const char *state_dir, const struct file_format *format, const char *text,
		      struct error *error);
/* For free(); NULL on failure. */
char *saved_game_read(const char *state_dir, struct error *error);
