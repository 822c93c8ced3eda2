#include "changes.h"

#include <stdlib.h>

void history_reset(struct history *history, struct point size)
{
	history->count = 0;
	tiles_reset(&history->inked, size);
}

void history_finish(struct history *history)
{
	tiles_finish(&history->inked);
	free(history->traces);
}

static void mark_cells(const struct command *command, uint64_t seen, struct tiles *changed)
{
	const struct mosaic *mosaic = command->mosaic;
	if (mosaic->revision - seen > MOSAIC_CHANGES_KEPT) {
		tiles_add(changed, command->bounds);
		return;
	}
	for (; seen != mosaic->revision; seen++) {
		int cell = mosaic->changed[seen % MOSAIC_CHANGES_KEPT];
		struct rect place =
			mosaic_cell_place(command, cell % mosaic->columns, cell / mosaic->columns);
		tiles_add(changed, rect_intersection(place, command->bounds));
	}
}

/* A row's neighbouring cells are marked as one. */
static void mark_ink(const struct command *command, struct tiles *inked)
{
	const struct mosaic *mosaic = command->mosaic;
	struct rect cells = mosaic_cells_in(command, command->bounds);
	for (int y = cells.y; y < rect_bottom(cells); y++) {
		const uint16_t *codes = mosaic ? mosaic->codes + y * mosaic->columns : NULL;
		for (int x = cells.x; x < rect_right(cells); x++) {
			if (codes && !codes[x])
				continue;
			struct rect run = mosaic_cell_place(command, x, y);
			for (; codes && x + 1 < rect_right(cells) && codes[x + 1]; x++)
				run.width += command->pitch;
			tiles_add(inked, rect_intersection(run, command->bounds));
		}
	}
}

/* For a command that has come or gone. One that scrolls is left to the caller: returns true. */
static bool mark_bounds(struct rect bounds, bool scrolls, struct tiles *changed)
{
	if (!scrolls)
		tiles_add(changed, bounds);
	return scrolls;
}

/* Pairs off equal commands, keeping their order. A tile that only paired commands touch is painted
 * by the same commands in the same order as before, so only the others' tiles can differ. Returns
 * whether any of the others scrolls. */
static bool mark_changes(const struct history *history, const struct scene *scene,
			 struct tiles *changed)
{
	const struct trace *traces = history->traces;
	bool scrolled = false;
	int next = 0;
	for (int i = 0; i < scene->count; i++) {
		const struct command *command = &scene->commands[i];
		int match = next;
		while (match < history->count && traces[match].hash != command->hash)
			match++;
		if (match == history->count) {
			scrolled |= mark_bounds(command->bounds, command->scrolls, changed);
			continue;
		}
		for (; next < match; next++)
			scrolled |= mark_bounds(traces[next].bounds, traces[next].scrolls, changed);
		if (command->mosaic)
			mark_cells(command, traces[match].revision, changed);
		next++;
	}
	for (; next < history->count; next++)
		scrolled |= mark_bounds(traces[next].bounds, traces[next].scrolls, changed);
	return scrolled;
}

void history_advance(struct history *history, const struct scene *scene, struct tiles *changed)
{
	bool scrolled = mark_changes(history, scene, changed);
	if (scrolled)
		tiles_add_all(changed, &history->inked);
	tiles_clear(&history->inked);
	for (int i = 0; i < scene->count; i++)
		if (scene->commands[i].scrolls)
			mark_ink(&scene->commands[i], &history->inked);
		else if (!tiles_are_empty(&history->inked))
			tiles_remove(&history->inked, scene->commands[i].opaque);
	if (scrolled)
		tiles_add_all(changed, &history->inked);

	if (history->capacity < scene->count) {
		history->capacity = scene->capacity;
		history->traces = reallocate(history->traces, (size_t)history->capacity,
					     sizeof(*history->traces));
	}
	history->count = scene->count;
	for (int i = 0; i < scene->count; i++) {
		const struct command *command = &scene->commands[i];
		history->traces[i] = (struct trace){command->hash,
						    command->mosaic ? command->mosaic->revision : 0,
						    command->bounds, command->scrolls};
	}
}
