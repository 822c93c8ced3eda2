#include "compose.h"

#include "base/hash.h"
#include "font.h"
#include "gfx/canvas.h"

/* Below this size, letters are placed to a quarter of a pixel. */
enum { FINE_TEXT_SIZE = 16 };

/* Spreads a mosaic's codes over the cache. */
#define KEY_STEP UINT64_C(0x9e3779b97f4a7c15)

/* One command at work. `target` is cut to its bounds. */
struct job {
	const struct scene *scene;
	const struct command *command;
	struct cache *cache;
	struct raster *raster;
	struct bitmap target;
};

static void run_drawing(const struct job *job, const struct drawing *drawing, struct bitmap target,
			struct rect place)
{
	const struct canvas canvas = {job->raster,
				      vec((float)place.width * 32, (float)place.height * 32),
				      vec((float)place.width * 64, 0)};
	target.area = rect_moved(target.area, -place.x, -place.y);
	struct rect window;
	for (int i = 0; !rect_is_empty(window = raster_window(target.area, i)); i++) {
		raster_begin(job->raster, bitmap_clipped(&target, window));
		drawing->draw(&canvas, drawing->recipe);
	}
}

/* `key` is the same for just those drawings that look the same. */
static void stamp_as(const struct job *job, const struct drawing *drawing, struct rect place,
		     uint64_t key)
{
	uint32_t *image = NULL;
	bool fresh = false;
	if (!job->command->fleeting)
		image = cache_fetch(job->cache, key, image_size(place), &fresh);
	if (!image) {
		run_drawing(job, drawing, bitmap_clipped(&job->target, place), place);
		return;
	}
	if (fresh) {
		run_drawing(job, drawing, (struct bitmap){image, place.width, place}, place);
		image_survey(image, place);
	}
	bitmap_overlay(&job->target, place, image);
}

static void stamp(const struct job *job, const struct drawing *drawing, struct rect place)
{
	if (rect_overlaps(job->target.area, place))
		stamp_as(job, drawing, place, drawing_hash(drawing, place));
}

static void draw_corner(const struct canvas *canvas, const void *recipe)
{
	const int32_t *fields = recipe;
	canvas_circle(canvas, vec(fields[0] & 1 ? -0.5F : 0.5F, fields[0] & 2 ? -0.5F : 0.5F), 1);
	canvas_fill(canvas, (colour)fields[1]);
}

static void compose_box(const struct job *job)
{
	struct rect place = job->command->place;
	colour paint = job->command->paint;
	int radius = job->command->size;
	for (int i = 0; radius && i < 4; i++)
		stamp(job, &(struct drawing){draw_corner, {i, (int32_t)paint}},
		      (struct rect){i & 1 ? rect_right(place) - radius : place.x,
				    i & 2 ? rect_bottom(place) - radius : place.y, radius, radius});
	bitmap_fill(&job->target, rect_inset(rect_cut(&place, DIR_UP, radius), radius, 0), paint);
	bitmap_fill(&job->target, rect_inset(rect_cut(&place, DIR_DOWN, radius), radius, 0), paint);
	bitmap_fill(&job->target, place, paint);
}

static void compose_checker(const struct job *job)
{
	const struct command *command = job->command;
	struct rect cells = mosaic_cells_in(job->command, job->target.area);
	for (int y = cells.y; y < rect_bottom(cells); y++) {
		struct rect band = mosaic_cell_place(command, 0, y);
		band.width = command->place.width;
		struct bitmap rows = bitmap_clipped(&job->target, band), first = rows;
		first.area.height = 1;
		for (int x = cells.x; x < rect_right(cells); x++)
			bitmap_fill(&first, mosaic_cell_place(command, x, y),
				    (x + y) % 2 ? command->other_paint : command->paint);
		bitmap_repeat_first_row(&rows);
	}
}

static void compose_mosaic(const struct job *job)
{
	const struct mosaic *mosaic = job->command->mosaic;
	struct drawing drawing = job->command->drawing;
	struct rect cells = mosaic_cells_in(job->command, job->target.area);
	for (int y = cells.y; y < rect_bottom(cells); y++) {
		const uint16_t *codes = mosaic->codes + y * mosaic->columns;
		for (int x = cells.x; x < rect_right(cells); x++) {
			if (!codes[x])
				continue;
			drawing.recipe[0] = codes[x];
			stamp_as(job, &drawing, mosaic_cell_place(job->command, x, y),
				 job->command->key + codes[x] * KEY_STEP);
		}
	}
}

static void compose_veil(const struct job *job)
{
	const struct command *command = job->command;
	struct rect cells = mosaic_cells_in(command, job->target.area);
	for (int y = cells.y; y < rect_bottom(cells); y++) {
		const uint16_t *codes = command->mosaic->codes + y * command->mosaic->columns;
		for (int x = cells.x; x < rect_right(cells); x++)
			if (codes[x])
				bitmap_fill(&job->target, mosaic_cell_place(command, x, y),
					    colour_fade(command->paint, codes[x]));
	}
}

static void compose_pattern(const struct job *job)
{
	struct rect cells = mosaic_cells_in(job->command, job->target.area);
	for (int y = cells.y; y < rect_bottom(cells); y++)
		for (int x = cells.x; x < rect_right(cells); x++)
			stamp(job, &job->command->drawing, mosaic_cell_place(job->command, x, y));
}

/* `pen` is in 64ths of a pixel from the start of the text. */
static void compose_glyph(const struct job *job, struct glyph glyph, int pen)
{
	struct font *font = job->scene->font;
	const struct command *command = job->command;
	struct point size = {command->width_size, command->size};
	int shift = pen % 64;
	int left = font_scale(font, glyph.left, size.x) / 64 - 1;
	int top = font_scale(font, glyph.top, size.y) / 64 + 1;
	struct rect place = {command->place.x + pen / 64 + left, command->place.y - top,
			     font_scale(font, glyph.right, size.x) / 64 + 2 - left,
			     top - font_scale(font, glyph.bottom, size.y) / 64 + 1};
	if (!glyph.shown || !rect_overlaps(job->target.area, place))
		return;

	bool fresh = false;
	uint64_t key = hash_scramble(hash_add(
		glyph_id(glyph), (uint64_t)size.y << 32 | (uint32_t)(size.x * 64 + shift)));
	uint8_t *mask =
		cache_fetch(job->cache, key, (size_t)place.width * (size_t)place.height, &fresh);
	struct point start = {shift - left * 64, top * 64};
	if (!mask) {
		struct bitmap target = bitmap_clipped(&job->target, place);
		target.area = rect_moved(target.area, -place.x, -place.y);
		raster_begin(job->raster, target);
		font_trace(font, glyph, size, start, job->raster);
		raster_fill(job->raster, command->paint);
		return;
	}
	struct rect whole = {0, 0, place.width, place.height}, window;
	for (int i = 0; fresh && !rect_is_empty(window = raster_window(whole, i)); i++) {
		raster_begin(job->raster, (struct bitmap){.area = window});
		font_trace(font, glyph, size, start, job->raster);
		raster_cover(job->raster, mask, place.width);
	}
	bitmap_stencil(&job->target, place, mask, command->paint);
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

static void compose_sprite(const struct job *job)
{
	stamp(job, &job->command->drawing, job->command->place);
}

static void compose_pixmap(const struct job *job)
{
	bitmap_overlay_pixels(&job->target, job->command->place, job->command->pixels);
}

void compose(const struct scene *scene, struct cache *cache, struct raster *raster,
	     const struct bitmap *target)
{
	static void (*const composers[])(const struct job *) = {
		[COMMAND_BOX] = compose_box,	   [COMMAND_CHECKER] = compose_checker,
		[COMMAND_TEXT] = compose_text,	   [COMMAND_SPRITE] = compose_sprite,
		[COMMAND_MOSAIC] = compose_mosaic, [COMMAND_PATTERN] = compose_pattern,
		[COMMAND_PIXMAP] = compose_pixmap, [COMMAND_VEIL] = compose_veil,
	};
	int first = scene->count - 1;
	while (first > 0 && !rect_covers(scene->commands[first].opaque, target->area))
		first--;
	for (int i = first; i < scene->count; i++) {
		const struct command *command = &scene->commands[i];
		if (rect_overlaps(command->bounds, target->area))
			composers[command->kind](
				&(struct job){scene, command, cache, raster,
					      bitmap_clipped(target, command->bounds)});
	}
}
