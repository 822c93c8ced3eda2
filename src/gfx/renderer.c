#include "gfx/renderer.h"

#include "blit.h"
#include "changes.h"
#include "compose.h"
#include "ground.h"
#include "stretch.h"

#include <stdlib.h>

enum { SCRATCH_WIDTH = 160, SCRATCH_HEIGHT = 160 };

_Static_assert(SCRATCH_WIDTH + 2 <= RASTER_WIDTH && SCRATCH_HEIGHT + 2 <= RASTER_HEIGHT,
	       "a block is one window");

struct buffer {
	struct surface surface;	    /* as last painted; its id is 0 before that */
	struct ground_cells ground; /* likewise */
	struct difference stale;    /* where anything else differs from the latest scene */
};

struct renderer {
	struct point size;
	struct history history;
	struct ground_cells ground; /* of the latest scene */
	struct difference changed;  /* these two are empty between frames */
	struct tiles covered;
	struct buffer buffers[2];
	int last_painted;
	struct composer composer;
	/* With a stretch's border. */
	uint32_t scratch[(SCRATCH_WIDTH + 2) * (SCRATCH_HEIGHT + 2)];
};

struct renderer *renderer_create(void)
{
	return allocate(1, sizeof(struct renderer));
}

void renderer_destroy(struct renderer *renderer)
{
	if (!renderer)
		return;
	history_finish(&renderer->history);
	ground_cells_finish(&renderer->ground);
	tiles_finish(&renderer->changed.tiles);
	tiles_finish(&renderer->covered);
	for (int i = 0; i < 2; i++) {
		tiles_finish(&renderer->buffers[i].stale.tiles);
		ground_cells_finish(&renderer->buffers[i].ground);
	}
	composer_finish(&renderer->composer);
	free(renderer);
}

static void renderer_resize(struct renderer *renderer, struct point size)
{
	renderer->size = size;
	history_reset(&renderer->history, size);
	tiles_reset(&renderer->changed.tiles, size);
	tiles_reset(&renderer->covered, size);
	for (int i = 0; i < 2; i++) {
		renderer->buffers[i].surface.id = 0;
		renderer->buffers[i].stale.patch_count = 0;
		tiles_reset(&renderer->buffers[i].stale.tiles, size);
	}
	cache_reset(&renderer->composer.cache, size);
}

/* The buffer that knows surface `id`, laid out as `like` is; NULL if there is none. */
static struct buffer *buffer_find(struct renderer *renderer, uint64_t id,
				  const struct surface *like)
{
	for (int i = 0; id && i < 2; i++) {
		const struct surface *known = &renderer->buffers[i].surface;
		if (known->id == id && known->rotation == like->rotation &&
		    known->format == like->format)
			return &renderer->buffers[i];
	}
	return NULL;
}

static struct buffer *buffer_for_back(struct renderer *renderer, const struct surface *back,
				      const struct buffer *front)
{
	struct buffer *buffer = buffer_find(renderer, back->id, back);
	if (!buffer) {
		int kept = front ? (int)(front - renderer->buffers) : renderer->last_painted;
		buffer = &renderer->buffers[!kept];
		if (renderer->buffers[kept].surface.id == back->id)
			renderer->buffers[kept].surface.id = 0;
		buffer->stale.patch_count = 0;
		tiles_add(&buffer->stale.tiles,
			  (struct rect){0, 0, renderer->size.x, renderer->size.y});
	}
	buffer->surface = *back;
	renderer->last_painted = (int)(buffer - renderer->buffers);
	return buffer;
}

/* Uses up `changed`. What does not fit in the list joins its last entry. */
static void damage_find(struct damage *damage, struct renderer *renderer, const struct scene *scene,
			const struct buffer *front, const struct surface *surface)
{
	struct tiles *tiles = &renderer->changed.tiles;
	/* Cell by cell would overflow the list. A ground that has gone left its place stale. */
	if (front && front->ground.id != renderer->ground.id && scene->ground.index)
		tiles_add(tiles, scene->commands[scene->ground.index].bounds);
	if (front) {
		tiles_add_all(tiles, &front->stale.tiles);
		difference_mark_patches(&front->stale, tiles);
	} else {
		tiles_add(tiles, (struct rect){0, 0, scene->size.x, scene->size.y});
	}
	struct rect block;
	while (tiles_take(tiles, (struct point){SCRATCH_WIDTH, SURFACE_SIDE_MAX}, &block)) {
		block = blit_place(surface, stretch_place(surface, block));
		if (damage->count == DAMAGE_RECTS_MAX)
			block = rect_union(block, damage->rects[--damage->count]);
		damage->rects[damage->count++] = block;
	}
}

static bool is_stretched(const struct surface *surface, const struct scene *scene)
{
	struct point size = surface_upright_size(surface);
	return size.x != scene->size.x || size.y != scene->size.y;
}

/* What cannot be done straight away becomes stale. */
static void buffer_scroll(struct renderer *renderer, struct buffer *buffer,
			  const struct scene *scene)
{
	const struct scroll scroll = {scene, &renderer->composer, &buffer->surface,
				      &renderer->covered, &renderer->changed.tiles};
	if (is_stretched(&buffer->surface, scene))
		tiles_add(&renderer->covered, (struct rect){0, 0, scene->size.x, scene->size.y});
	history_mark_covered(&renderer->history, scene, &renderer->covered);
	ground_scroll(&scroll, &buffer->ground, &renderer->ground);
	tiles_add_all(&buffer->stale.tiles, &renderer->changed.tiles);
	tiles_clear(&renderer->changed.tiles);
	tiles_clear(&renderer->covered);
}

static void buffer_patch(struct buffer *buffer, const struct scene *scene)
{
	struct difference *stale = &buffer->stale;
	if (is_stretched(&buffer->surface, scene))
		difference_mark_patches(stale, &stale->tiles);
	else
		for (int i = 0; i < stale->patch_count; i++)
			blit_plain(&buffer->surface, stale->patches[i].place,
				   stale->patches[i].paint);
	stale->patch_count = 0;
}

static void buffer_refresh(struct renderer *renderer, struct buffer *buffer,
			   const struct scene *scene)
{
	buffer_patch(buffer, scene);
	if (scene->ground.index && buffer->ground.id != renderer->ground.id)
		buffer_scroll(renderer, buffer, scene);
	ground_cells_copy(&buffer->ground, &renderer->ground);
	bool stretched = is_stretched(&buffer->surface, scene);
	struct rect area, whole = {0, 0, scene->size.x, scene->size.y};
	while (tiles_take(&buffer->stale.tiles, (struct point){SCRATCH_WIDTH, SCRATCH_HEIGHT},
			  &area)) {
		struct rect needed =
			stretched ? rect_intersection(rect_inset(area, -1, -1), whole) : area;
		struct bitmap block = {renderer->scratch, needed.width, needed};
		compose(&renderer->composer, scene, &block);
		if (stretched)
			stretch_blit(&buffer->surface, &block, area);
		else
			blit(&buffer->surface, &block);
	}
}

bool renderer_paint(struct renderer *renderer, struct scene *scene, const struct frame *frame,
		    struct damage *damage)
{
	if (scene->size.x != renderer->size.x || scene->size.y != renderer->size.y)
		renderer_resize(renderer, scene->size);
	history_advance(&renderer->history, scene, &renderer->composer, &renderer->changed);
	for (int i = 0; i < 2; i++)
		difference_add_all(&renderer->buffers[i].stale, &renderer->changed);
	renderer->changed.patch_count = 0;
	ground_cells_find(&renderer->ground, scene);

	damage->count = 0;
	struct buffer *front = buffer_find(renderer, frame->front_id, &frame->back);
	if (front && front->ground.id == renderer->ground.id && difference_is_empty(&front->stale))
		return false;
	if (frame->ignores_damage)
		tiles_clear(&renderer->changed.tiles);
	else
		damage_find(damage, renderer, scene, front, &frame->back);
	buffer_refresh(renderer, buffer_for_back(renderer, &frame->back, front), scene);
	return true;
}
