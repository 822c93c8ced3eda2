#include "compose.h"

#include "base/hash.h"
#include "font.h"
#include "gfx/canvas.h"
#include "image.h"
#include "stencil.h"
#include "veil.h"

#include <stdlib.h>

/* Below this size, letters are placed to a quarter of a pixel. */
enum { FINE_TEXT_SIZE = 16 };

/* One command at work. `target` is cut to its bounds. */
struct job {
	struct composer *composer;
	const struct scene *scene;
	const struct command *command;
	struct bitmap target;
};

/* One drawing in its place. `key` is the same for just those that look the same. */
struct stamp {
	const struct drawing *drawing;
	struct rect place;
	uint64_t key;
	colour ground; /* to draw it on; 0 for none */
};

static struct canvas canvas_of(struct raster *raster, struct rect place)
{
	return (struct canvas){raster, vec((float)place.width * 32, (float)place.height * 32),
			       vec((float)place.width * 64, 0)};
}

static void stamp_draw(struct raster *raster, const struct stamp *stamp, struct bitmap target)
{
	struct rect place = stamp->place, window;
	const struct canvas canvas = canvas_of(raster, place);
	if (stamp->ground)
		bitmap_fill(&target, place, stamp->ground);
	target.area = rect_moved(target.area, -place.x, -place.y);
	for (int i = 0; !rect_is_empty(window = raster_window(target.area, i)); i++) {
		raster_begin(raster, bitmap_clipped(&target, window));
		stamp->drawing->draw(&canvas, stamp->drawing->recipe);
	}
}

/* NULL if it is too large to keep. */
static struct image *stamp_image(struct composer *composer, const struct stamp *stamp)
{
	struct image *image = cache_find(&composer->cache, stamp->key);
	if (!image && (image = cache_prepare(&composer->cache, image_size(stamp->place)))) {
		stamp_draw(&composer->raster, stamp, image_blank(image, stamp->place));
		cache_keep(&composer->cache, stamp->key, image_pack(image, stamp->place));
	}
	return image;
}

static void stamp_apply(const struct job *job, const struct stamp *stamp)
{
	struct image *image = job->command->fleeting ? NULL : stamp_image(job->composer, stamp);
	if (image)
		image_overlay(image, stamp->place, &job->target);
	else
		stamp_draw(&job->composer->raster, stamp,
			   bitmap_clipped(&job->target, stamp->place));
}

/* One path in its place, to be filled with the command's paint. `key` is as a stamp's. */
struct shape {
	void (*trace)(const struct job *job, const struct shape *shape);
	const void *source;
	struct rect place;
	uint64_t key;
};

/* NULL if it is too large to keep. */
static struct stencil *shape_stencil(const struct job *job, const struct shape *shape)
{
	struct cache *cache = &job->composer->cache;
	struct raster *raster = &job->composer->raster;
	struct rect place = shape->place;
	struct stencil *stencil = cache_find(cache, shape->key);
	if (!stencil && (stencil = cache_prepare(cache, stencil_size(place)))) {
		raster_begin(raster, (struct bitmap){.area = {0, 0, place.width, place.height}});
		shape->trace(job, shape);
		cache_keep(cache, shape->key, stencil_cut(stencil, raster));
	}
	return stencil;
}

static void shape_fill(const struct job *job, const struct shape *shape)
{
	struct raster *raster = &job->composer->raster;
	struct rect place = shape->place;
	const struct stencil *stencil = shape_stencil(job, shape);
	if (stencil) {
		stencil_paint(stencil, place, &job->target, job->command->paint);
		return;
	}
	struct bitmap target = bitmap_clipped(&job->target, place);
	target.area = rect_moved(target.area, -place.x, -place.y);
	raster_begin(raster, target);
	shape->trace(job, shape);
	raster_fill(raster, job->command->paint);
}

static void trace_drawing(const struct job *job, const struct shape *shape)
{
	const struct drawing *drawing = shape->source;
	const struct canvas canvas = canvas_of(&job->composer->raster, shape->place);
	drawing->draw(&canvas, drawing->recipe);
}

static struct shape shape_of(const struct command *command)
{
	return (struct shape){trace_drawing, &command->drawing, command->place, command->key};
}

static void compose_shape(const struct job *job)
{
	const struct shape shape = shape_of(job->command);
	shape_fill(job, &shape);
}

static void trace_corner(const struct canvas *canvas, const void *recipe)
{
	const int32_t *corner = recipe;
	canvas_circle(canvas, vec(*corner & 1 ? -0.5F : 0.5F, *corner & 2 ? -0.5F : 0.5F), 1);
}

static void compose_box(const struct job *job)
{
	struct rect place = job->command->place;
	colour paint = job->command->paint;
	int radius = job->command->size;
	if (rect_covers(rect_inset(place, radius, 0), job->target.area)) {
		bitmap_fill(&job->target, place, paint);
		return;
	}
	for (int i = 0; i < 4; i++) {
		const struct drawing drawing = {trace_corner, {i}};
		struct rect corner = {i & 1 ? rect_right(place) - radius : place.x,
				      i & 2 ? rect_bottom(place) - radius : place.y, radius,
				      radius};
		if (rect_overlaps(job->target.area, corner))
			shape_fill(job, &(struct shape){trace_drawing, &drawing, corner,
							drawing_hash(&drawing, corner)});
	}
	bitmap_fill(&job->target, rect_inset(rect_cut(&place, DIR_UP, radius), radius, 0), paint);
	bitmap_fill(&job->target, rect_inset(rect_cut(&place, DIR_DOWN, radius), radius, 0), paint);
	bitmap_fill(&job->target, place, paint);
}

static void compose_checker(const struct job *job)
{
	const struct command *command = job->command;
	struct rect cells = command_cells_in(command, job->target.area);
	for (int y = cells.y; y < rect_bottom(cells); y++)
		for (int x = cells.x; x < rect_right(cells); x++)
			bitmap_fill(&job->target, command_cell_place(command, x, y),
				    checker_colour(command, x, y));
}

/* `drawing` is filled in for the stamp to use. */
static struct stamp cell_stamp(const struct command *command, struct drawing *drawing,
			       uint16_t code, struct rect place)
{
	*drawing = command->drawing;
	drawing->recipe[0] = code;
	return (struct stamp){drawing, place, drawing_hash_with(command->key, code),
			      command->paint};
}

static void compose_cell(const struct job *job, uint16_t code, int column, int row)
{
	struct drawing drawing;
	struct stamp stamp = cell_stamp(job->command, &drawing, code,
					command_cell_place(job->command, column, row));
	stamp_apply(job, &stamp);
}

static void compose_mosaic(const struct job *job)
{
	const struct mosaic *mosaic = job->command->mosaic;
	struct rect cells = command_cells_in(job->command, job->target.area);
	for (int y = cells.y; y < rect_bottom(cells); y++) {
		const uint16_t *codes = mosaic->codes + y * mosaic->columns;
		for (int x = cells.x; x < rect_right(cells); x++)
			if (codes[x])
				compose_cell(job, codes[x], x, y);
	}
}

static void compose_ground(const struct job *job)
{
	struct rect cells = command_cells_in(job->command, job->target.area);
	bitmap_fill(&job->target, job->target.area, job->command->paint);
	for (int y = cells.y; y < rect_bottom(cells); y++) {
		const uint16_t *codes = ground_row(job->scene, y);
		for (int x = cells.x; codes && x < rect_right(cells); x++)
			if (ground_code(job->scene, codes, x))
				compose_cell(job, ground_code(job->scene, codes, x), x, y);
	}
}

struct bitmap compose_opaque_cell(struct composer *composer, const struct command *ground,
				  uint16_t code, struct rect place)
{
	struct drawing drawing;
	struct stamp stamp = cell_stamp(ground, &drawing, code, place);
	struct image *image = stamp_image(composer, &stamp);
	return image ? image_opaque(image, place) : (struct bitmap){0};
}

static void compose_veil_cell(const struct job *job, int cell)
{
	const struct command *veil = job->command;
	struct rect area = rect_intersection(command_cell_shown(veil, cell), job->target.area);
	struct rect clutter, bare[DIR_NONE];
	colour plain = veil_plain_colour(job->scene, veil, cell, area, &clutter);
	bitmap_fill(&job->target, clutter, colour_fade(veil->paint, veil->mosaic->codes[cell]));
	for (int i = 0, count = rect_beyond(area, clutter, bare); i < count; i++)
		bitmap_fill(&job->target, bare[i], plain);
}

static void compose_veil(const struct job *job)
{
	const struct mosaic *mosaic = job->command->mosaic;
	struct rect cells = command_cells_in(job->command, job->target.area);
	for (int y = cells.y; y < rect_bottom(cells); y++)
		for (int x = cells.x; x < rect_right(cells); x++)
			if (mosaic->codes[y * mosaic->columns + x])
				compose_veil_cell(job, y * mosaic->columns + x);
}

struct letter {
	struct glyph glyph;
	struct point size;
	struct point start; /* of the pen, in 64ths of a pixel from its place's corner */
};

static void trace_letter(const struct job *job, const struct shape *shape)
{
	const struct letter *letter = shape->source;
	font_trace(job->scene->font, letter->glyph, letter->size, letter->start,
		   &job->composer->raster);
}

/* `pen` is in 64ths of a pixel from the start of the text. */
static void compose_glyph(const struct job *job, struct glyph glyph, int pen)
{
	struct font *font = job->scene->font;
	const struct command *command = job->command;
	struct point size = {command->width_size, command->size};
	int left = font_scale(font, glyph.left, size.x) / 64 - 1;
	int top = font_scale(font, glyph.top, size.y) / 64 + 1;
	struct rect place = {command->place.x + pen / 64 + left, command->place.y - top,
			     font_scale(font, glyph.right, size.x) / 64 + 2 - left,
			     top - font_scale(font, glyph.bottom, size.y) / 64 + 1};
	if (!glyph.shown || !rect_overlaps(job->target.area, place))
		return;

	const struct letter letter = {glyph, size, {pen % 64 - left * 64, top * 64}};
	uint64_t key =
		hash_add(glyph_id(glyph),
			 (uint64_t)size.y << 32 | (uint32_t)(size.x * 64 + (letter.start.x & 63)));
	shape_fill(job, &(struct shape){trace_letter, &letter, place, hash_scramble(key)});
}

static void compose_text(const struct job *job)
{
	struct font *font = job->scene->font;
	uint32_t line[FONT_LINE_MAX];
	int count = font_line(font, job->scene->texts + job->command->text, line);
	int size = job->command->width_size, grain = size < FINE_TEXT_SIZE ? 16 : 64, units = 0;
	for (int i = 0; i < count; i++) {
		struct glyph glyph = font_glyph(font, line[i]);
		compose_glyph(job, glyph, (font_scale(font, units, size) + grain / 2) & -grain);
		units += glyph.advance;
	}
}

static struct stamp sprite_stamp(const struct command *command)
{
	return (struct stamp){&command->drawing, command->place, command->key, 0};
}

static void compose_sprite(const struct job *job)
{
	const struct stamp stamp = sprite_stamp(job->command);
	stamp_apply(job, &stamp);
}

static void compose_pixmap(const struct job *job)
{
	bitmap_overlay(&job->target, job->command->place, job->command->pixels);
}

struct rect compose_ink(struct composer *composer, const struct scene *scene,
			const struct command *command)
{
	struct rect place = command->place;
	if (command->kind == COMMAND_SPRITE && !command->fleeting) {
		const struct stamp stamp = sprite_stamp(command);
		const struct image *image = stamp_image(composer, &stamp);
		return image ? image_ink(image, place) : place;
	}
	if (command->kind == COMMAND_SHAPE) {
		const struct shape shape = shape_of(command);
		const struct stencil *stencil =
			shape_stencil(&(struct job){composer, scene, command, {0}}, &shape);
		return stencil ? rect_moved(stencil->ink, place.x, place.y) : place;
	}
	return (struct rect){0, 0, scene->size.x, scene->size.y};
}

void compose(struct composer *composer, const struct scene *scene, const struct bitmap *target)
{
	static void (*const composers[])(const struct job *) = {
		[COMMAND_BOX] = compose_box,	   [COMMAND_CHECKER] = compose_checker,
		[COMMAND_TEXT] = compose_text,	   [COMMAND_SPRITE] = compose_sprite,
		[COMMAND_MOSAIC] = compose_mosaic, [COMMAND_GROUND] = compose_ground,
		[COMMAND_PIXMAP] = compose_pixmap, [COMMAND_VEIL] = compose_veil,
		[COMMAND_SHAPE] = compose_shape,
	};
	if (composer->layers_max < scene->count) {
		composer->layers_max = scene->capacity;
		composer->layers = reallocate(composer->layers, (size_t)composer->layers_max,
					      sizeof(const struct command *));
	}
	const struct rect area = target->area;
	const struct command **layer = composer->layers;
	/* The first command of all is opaque and fills the picture, which ends the search. */
	for (const struct command *command = scene->commands + scene->count - 1;; command--) {
		if (!command_reaches(command, area))
			continue;
		*layer++ = command;
		if (command_hides(command, area))
			break;
	}
	while (layer > composer->layers) {
		layer--;
		composers[(*layer)->kind](&(struct job){composer, scene, *layer,
							bitmap_clipped(target, (*layer)->bounds)});
	}
}

void composer_finish(struct composer *composer)
{
	cache_finish(&composer->cache);
	free(composer->layers);
}
