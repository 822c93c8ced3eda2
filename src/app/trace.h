/* Events as JSON lines. Every call accepts a NULL trace and does nothing. */
#pragma once

#include "base/log.h"
#include "game/game.h"

struct trace;

/* Appends to `path`; "-" is standard output. `timed` is for a live game: it adds the time to
 * each event, and drops events rather than wait for a pipe's reader. */
struct trace *trace_open(const char *path, bool timed, struct error *error);
/* Logs it and returns false if any of a file could not be written. */
bool trace_close(struct trace *trace);

void trace_display(struct trace *trace, const char *connector, int width, int height, int refresh);
void trace_display_lost(struct trace *trace, const char *connector);
void trace_device(struct trace *trace, const char *name);
void trace_device_lost(struct trace *trace, const char *name);
void trace_screen(struct trace *trace, const char *name);
void trace_step(struct trace *trace, const struct game *game);
void trace_end(struct trace *trace, const struct game *game);
void trace_score_saved(struct trace *trace, int score, const char *file);
