/* The state files' formats. */
#pragma once

#include "base/choices.h"
#include "record.h"

extern const struct record_format choices_format, bindings_format, counts_format, began_format,
	till_format;

/* With no theme, which leaves it to the default one. */
extern const struct choices default_choices;

/* Reads the remembered choices, if there are any, over `choices`. */
void choices_load(const char *state_dir, struct choices *choices);
