#include "changes.h"

#include "base/hash.h"

#include <stdlib.h>
#include <string.h>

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
			command_cell_place(command, cell % mosaic->columns, cell / mosaic->columns);
		tiles_add(changed, rect_intersection(place, command->bounds));
	}
}

/* A row's neighbouring cells are marked as one. */
static void mark_ink(const struct command *command, struct tiles *inked)
{
	const struct mosaic *mosaic = command->mosaic;
	struct rect cells = command_cells_in(command, command->bounds);
	for (int y = cells.y; y < rect_bottom(cells); y++) {
		const uint16_t *codes = mosaic->codes + y * mosaic->columns;
		for (int x = cells.x, end = rect_right(cells); x < end; x++) {
			if (!codes[x])
				continue;
			struct rect run = command_cell_place(command, x, y);
			for (; x + 1 < end && codes[x + 1]; x++)
				run.width += command->size;
			tiles_add(inked, rect_intersection(run, command->bounds));
		}
	}
}

/* The same for a mosaic that has its cells in the same places, however they are drawn. */
static uint64_t grid_of(const struct command *command)
{
	const int fields[] = {command->bounds.x,      command->bounds.y, command->bounds.width,
			      command->bounds.height, command->place.x,	 command->place.y,
			      command->size};
	uint64_t hash = command->mosaic->id;
	for (int i = 0; i < COUNT_OF(fields); i++)
		hash = hash_add(hash, (uint32_t)fields[i]);
	return hash | 1;
}

/* These two leave a command that scrolls to the caller, and return whether it does. */
static bool mark_come(const struct command *command, struct tiles *changed)
{
	if (!command->scrolls && command->mosaic)
		mark_ink(command, changed);
	else if (!command->scrolls)
		tiles_add(changed, command->bounds);
	return command->scrolls;
}

/* A mosaic that is still there, in other colours or another order, had ink only where it has now or
 * has changed since. So a snake's fading costs its own cells, and not the board. */
static bool mark_gone(const struct trace *trace, const struct scene *scene, struct tiles *changed)
{
	if (trace->scrolls)
		return true;
	for (int i = 0; trace->grid && i < scene->count; i++) {
		if (scene->commands[i].mosaic && grid_of(&scene->commands[i]) == trace->grid) {
			mark_ink(&scene->commands[i], changed);
			mark_cells(&scene->commands[i], trace->revision, changed);
			return false;
		}
	}
	tiles_add(changed, trace->bounds);
	return false;
}

static void mark_beyond(struct rect area, struct rect other, struct tiles *changed)
{
	struct rect strips[DIR_NONE];
	for (int i = 0, count = rect_beyond(area, other, strips); i < count; i++)
		tiles_add(changed, strips[i]);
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
			scrolled |= mark_come(command, changed);
			continue;
		}
		for (; next < match; next++)
			scrolled |= mark_gone(&traces[next], scene, changed);
		if (command->mosaic)
			mark_cells(command, traces[match].revision, changed);
		if (memcmp(&command->bounds, &traces[match].bounds, sizeof(struct rect)) != 0) {
			mark_beyond(command->bounds, traces[match].bounds, changed);
			mark_beyond(traces[match].bounds, command->bounds, changed);
		}
		next++;
	}
	for (; next < history->count; next++)
		scrolled |= mark_gone(&traces[next], scene, changed);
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
		struct trace *trace = &history->traces[i];
		*trace = (struct trace){command->hash, 0, 0, command->bounds, command->scrolls};
		if (command->mosaic) {
			trace->grid = grid_of(command);
			trace->revision = command->mosaic->revision;
		}
	}
}

void history_mark_covered(const struct history *history, const struct scene *scene,
			  struct tiles *covered)
{
	tiles_add_all(covered, &history->inked);
	for (int i = scene->ground.index + 1; i < scene->count; i++)
		if (!scene->commands[i].scrolls)
			tiles_add(covered, scene->commands[i].bounds);
}
