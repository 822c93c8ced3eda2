/* The owner's title, logo and theme, from the settings. */
#pragma once

#include "base/look.h"
#include "store/settings.h"

/* Hears of a file that is left out. `sentence` is for the screen, and not yet translated. */
typedef void look_fault_handler(void *context, const char *sentence, const struct error *cause);

void look_load(struct look *look, const struct settings *settings, look_fault_handler *on_fault,
	       void *context);
void look_finish(struct look *look);
