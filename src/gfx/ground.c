#include "ground.h"

#include "base/hash.h"
#include "blit.h"

#include <stdlib.h>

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
	return hash_add_bytes(command->hash, fields, sizeof(fields));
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

/* Whether `area` may be written now. If not, it is left over. */
static inline bool may_write(const struct scroll *scroll, struct rect area)
{
	bool is_covered = tiles_touch(scroll->covered, area);
	if (is_covered)
		tiles_add(scroll->left_over, area);
	return !is_covered;
}

/* Paints the parts of `area` that lie in empty cells. */
static void uncover(const struct job *job, struct rect area)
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
			if (may_write(job->scroll, sliver))
				blit_plain(job->scroll->surface, sliver, job->ground->paint);
		}
	}
}

static void lay(const struct job *job, const struct ground_cell *cell)
{
	struct rect area = rect_intersection(cell->place, job->ground->bounds);
	if (is_veiled(job, area) || !may_write(job->scroll, area))
		return;
	struct bitmap source =
		compose_opaque_cell(job->scroll->composer, job->ground, cell->code, cell->place);
	if (source.pixels) {
		source = bitmap_clipped(&source, area);
		blit(job->scroll->surface, &source);
	} else {
		tiles_add(job->scroll->left_over, area);
	}
}

void ground_scroll(const struct scroll *scroll, const struct ground_cells *from,
		   const struct ground_cells *to)
{
	const struct scene *scene = scroll->scene;
	const struct command *end = scene->commands + scene->count;
	struct job job = {scroll, &scene->commands[scene->ground.index], NULL};
	for (const struct command *over = job.ground; over < end && !job.veil; over++)
		job.veil = over->kind == COMMAND_VEIL ? over : NULL;
	for (int i = 0; i < from->count; i++)
		uncover(&job, from->list[i].place);
	for (int i = 0; i < to->count; i++)
		lay(&job, &to->list[i]);
	for (const struct command *over = job.ground + 1; over < end; over++)
		tiles_remove(scroll->left_over, over->opaque);
}
