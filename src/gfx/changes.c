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
	free(history->spare);
}

static void mark_cells(const struct scene *scene, const struct command *command, uint64_t seen,
		       struct difference *changed)
{
	const struct mosaic *mosaic = command->mosaic;
	if (mosaic->revision - seen > MOSAIC_CHANGES_KEPT) {
		tiles_add(&changed->tiles, command->bounds);
		return;
	}
	for (; seen != mosaic->revision; seen++) {
		int cell = mosaic->changed[seen % MOSAIC_CHANGES_KEPT];
		if (command->kind == COMMAND_VEIL)
			difference_add_veil_cell(changed, scene, command, cell);
		else
			tiles_add(&changed->tiles, command_cell_shown(command, cell));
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
	return hash_add_bytes(command->mosaic->id, fields, sizeof(fields)) | 1;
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
static bool mark_gone(const struct trace *trace, const struct scene *scene,
		      struct difference *changed)
{
	if (trace->scrolls)
		return true;
	for (int i = 0; trace->grid && i < scene->count; i++) {
		if (scene->commands[i].mosaic && grid_of(&scene->commands[i]) == trace->grid) {
			mark_ink(&scene->commands[i], &changed->tiles);
			mark_cells(scene, &scene->commands[i], trace->revision, changed);
			return false;
		}
	}
	tiles_add(&changed->tiles, trace->bounds);
	return false;
}

static void mark_beyond(struct rect area, struct rect other, struct tiles *changed)
{
	struct rect strips[DIR_NONE];
	for (int i = 0, count = rect_beyond(area, other, strips); i < count; i++)
		tiles_add(changed, strips[i]);
}

/* Those that it passes lose their partners, so it stops at a veil, which would cost the most. */
static int find_partner(const struct history *history, const struct command *command, int from)
{
	for (int i = from; i < history->count; i++) {
		if (history->traces[i].hash == command->hash)
			return i;
		if (history->traces[i].is_veil)
			break;
	}
	return -1;
}

/* Pairs off equal commands, keeping their order, and leaves their traces in `spare`. */
static void pair_off(struct history *history, struct scene *scene, struct composer *composer)
{
	for (int i = 0, next = 0; i < scene->count; i++) {
		struct command *command = &scene->commands[i];
		int partner = find_partner(history, command, next);
		next = max_int(next, partner + 1);
		struct rect ink = partner < 0 ? compose_ink(composer, scene, command)
					      : history->traces[partner].ink;
		if (!rect_covers(ink, command->bounds)) {
			struct rect inked = rect_intersection(command->bounds, ink);
			command->bounds = rect_is_empty(inked) ? (struct rect){0} : inked;
		}
		history->spare[i] = (struct trace){command->hash,
						   command->mosaic ? grid_of(command) : 0,
						   command->mosaic ? command->mosaic->revision : 0,
						   command->bounds,
						   ink,
						   command->scrolls,
						   command->kind == COMMAND_VEIL,
						   partner};
	}
}

/* A tile that only paired commands touch is painted by the same commands in the same order as
 * before, so only the others' tiles can differ. Returns whether any of the others scrolls. */
static bool mark_changes(const struct history *history, const struct scene *scene,
			 struct difference *changed)
{
	const struct trace *traces = history->traces;
	bool scrolled = false;
	int next = 0;
	for (int i = 0; i < scene->count; i++) {
		const struct command *command = &scene->commands[i];
		int match = history->spare[i].partner;
		if (match < 0) {
			scrolled |= mark_come(command, &changed->tiles);
			continue;
		}
		for (; next < match; next++)
			scrolled |= mark_gone(&traces[next], scene, changed);
		if (command->mosaic)
			mark_cells(scene, command, traces[match].revision, changed);
		if (memcmp(&command->bounds, &traces[match].bounds, sizeof(struct rect)) != 0) {
			mark_beyond(command->bounds, traces[match].bounds, &changed->tiles);
			mark_beyond(traces[match].bounds, command->bounds, &changed->tiles);
		}
		next++;
	}
	for (; next < history->count; next++)
		scrolled |= mark_gone(&traces[next], scene, changed);
	return scrolled;
}

static void find_scrolling_ink(struct tiles *inked, const struct scene *scene)
{
	tiles_clear(inked);
	for (int i = 0; i < scene->count; i++)
		if (scene->commands[i].scrolls)
			mark_ink(&scene->commands[i], inked);
		else if (!tiles_are_empty(inked))
			tiles_remove(inked, scene->commands[i].opaque);
}

void history_advance(struct history *history, struct scene *scene, struct composer *composer,
		     struct difference *changed)
{
	if (history->capacity < scene->count) {
		size_t capacity = (size_t)(history->capacity = scene->capacity);
		history->traces = reallocate(history->traces, capacity, sizeof(struct trace));
		history->spare = reallocate(history->spare, capacity, sizeof(struct trace));
	}
	pair_off(history, scene, composer);
	bool scrolled = mark_changes(history, scene, changed);
	if (scrolled)
		tiles_add_all(&changed->tiles, &history->inked);
	find_scrolling_ink(&history->inked, scene);
	if (scrolled)
		tiles_add_all(&changed->tiles, &history->inked);

	struct trace *latest = history->spare;
	history->spare = history->traces;
	history->traces = latest;
	history->count = scene->count;
}

void history_mark_covered(const struct history *history, const struct scene *scene,
			  struct tiles *covered)
{
	tiles_add_all(covered, &history->inked);
	for (int i = scene->ground.index + 1; i < scene->count; i++)
		if (!scene->commands[i].scrolls)
			tiles_add(covered, scene->commands[i].bounds);
}
