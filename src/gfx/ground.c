#include "ground.h"

#include "base/hash.h"
#include "blit.h"

#include <stdlib.h>

enum { SLIVER_WIDTH_MAX = 256 };

static void ground_cells_reserve(struct ground_cells *cells, int count)
{
	if (count <= cells->capacity)
		return;
	cells->capacity = 2 * count;
	cells->list = reallocate(cells->list, (size_t)cells->capacity, sizeof(*cells->list));
}

static uint64_t ground_id(const struct scene *scene)
{
	const struct ground *layout = &scene->ground.layout;
	const struct command *command = &scene->commands[scene->ground.index];
	const uint64_t fields[] = {command->key,
				   layout->cells->id,
				   layout->cells->revision,
				   (uint64_t)layout->corner.x,
				   (uint64_t)layout->corner.y,
				   layout->repeats_across,
				   layout->repeats_down};
	uint64_t id = command->hash;
	for (int i = 0; i < COUNT_OF(fields); i++)
		id = hash_add(id, fields[i]);
	return id;
}

void ground_cells_find(struct ground_cells *cells, const struct scene *scene)
{
	cells->count = 0;
	cells->id = scene->ground.index ? ground_id(scene) : 0;
	if (!scene->ground.index)
		return;
	const struct command *command = &scene->commands[scene->ground.index];
	struct rect all = command_cells_in(command, command->bounds);
	for (int y = 0; y < all.height; y++) {
		const uint16_t *codes = ground_row(scene, y);
		ground_cells_reserve(cells, cells->count + all.width);
		for (int x = 0; codes && x < all.width; x++) {
			uint16_t code = ground_code(scene, codes, x);
			if (code)
				cells->list[cells->count++] = (struct ground_cell){
					command_cell_place(command, x, y), code};
		}
	}
}

void ground_cells_copy(struct ground_cells *to, const struct ground_cells *from)
{
	ground_cells_reserve(to, from->count);
	to->id = from->id;
	for (to->count = 0; to->count < from->count; to->count++)
		to->list[to->count] = from->list[to->count];
}

void ground_cells_finish(struct ground_cells *cells)
{
	free(cells->list);
}

/* One scroll at work. */
struct job {
	const struct scroll *scroll;
	const struct command *ground;
	const struct command *veil; /* the first over it; NULL if there is none */
};

static bool is_veiled(const struct job *job, struct rect area)
{
	return job->veil && command_hides(job->veil, area);
}

/* `source` has no pixels if they are too many to keep. */
static inline void put(const struct scroll *scroll, struct rect area, struct bitmap source)
{
	if (!source.pixels || tiles_touch(scroll->covered, area)) {
		tiles_add(scroll->left_over, area);
		return;
	}
	source = bitmap_clipped(&source, area);
	blit(scroll->surface, &source);
}

/* Paints the parts of `area` that lie in empty cells. `plain` is a row of the ground's colour. */
static void uncover(const struct job *job, struct rect area, uint32_t *plain)
{
	const struct scene *scene = job->scroll->scene;
	area = rect_intersection(area, job->ground->bounds);
	if (rect_is_empty(area) || is_veiled(job, area))
		return;
	struct rect cells = command_cells_in(job->ground, area);
	for (int y = cells.y; y < rect_bottom(cells); y++) {
		const uint16_t *codes = ground_row(scene, y);
		for (int x = cells.x; x < rect_right(cells); x++) {
			if (codes && ground_code(scene, codes, x))
				continue;
			struct rect sliver =
				rect_intersection(area, command_cell_place(job->ground, x, y));
			put(job->scroll, sliver,
			    (struct bitmap){sliver.width <= SLIVER_WIDTH_MAX ? plain : NULL, 0,
					    sliver});
		}
	}
}

static void lay(const struct job *job, const struct ground_cell *cell)
{
	struct rect area = rect_intersection(cell->place, job->ground->bounds);
	if (!is_veiled(job, area))
		put(job->scroll, area,
		    compose_opaque_cell(job->scroll->composer, job->ground, cell->code,
					cell->place));
}

void ground_scroll(const struct scroll *scroll, const struct ground_cells *from,
		   const struct ground_cells *to)
{
	const struct scene *scene = scroll->scene;
	const struct command *end = scene->commands + scene->count;
	struct job job = {scroll, &scene->commands[scene->ground.index], NULL};
	for (const struct command *over = job.ground; over < end && !job.veil; over++)
		job.veil = over->kind == COMMAND_VEIL ? over : NULL;
	uint32_t plain[SLIVER_WIDTH_MAX];
	struct rect row = {0, 0, min_int(job.ground->size, SLIVER_WIDTH_MAX), 1};
	bitmap_fill(&(struct bitmap){plain, 0, row}, row, job.ground->paint);
	for (int i = 0; i < from->count; i++)
		uncover(&job, from->list[i].place, plain);
	for (int i = 0; i < to->count; i++)
		lay(&job, &to->list[i]);
	for (const struct command *over = job.ground + 1; over < end; over++)
		tiles_remove(scroll->left_over, over->opaque);
}
