#include "command.h"
#include "font.h"

#include "base/hash.h"
#include "base/language.h"
#include "base/text.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

struct scene *scene_create(void)
{
	struct scene *scene = allocate(1, sizeof(*scene));
	scene->font = font_create();
	return scene;
}

void scene_destroy(struct scene *scene)
{
	if (!scene)
		return;
	font_destroy(scene->font);
	free(scene->commands);
	free(scene->texts);
	free(scene);
}

void scene_use_fonts(struct scene *scene, const struct font_source *source)
{
	font_use_source(scene->font, source);
}

bool scene_awaits_a_font(const struct scene *scene)
{
	return font_is_pending(scene->font);
}

void scene_begin(struct scene *scene, struct point size, colour ground)
{
	scene->size = size;
	scene->clip = (struct rect){0, 0, size.x, size.y};
	scene->count = 0;
	scene->texts_used = 0;
	scene->ground.index = 0;
	scene->last_part = scene->part;
	scene->part.count = 0;
	font_refresh(scene->font);
	scene_box(scene, scene->clip, 0, RGB(ground));
}

/* The language has a say in which font a character comes from. */
static uint64_t part_key(uint64_t key)
{
	return hash_add(key, language_in_use());
}

bool scene_repeat_part(struct scene *scene, uint64_t key)
{
	if (!scene->last_part.count || scene->last_part.key != part_key(key))
		return false;
	scene->part = scene->last_part;
	scene->count = scene->part.count;
	scene->texts_used = scene->part.texts_used;
	return true;
}

void scene_keep_part(struct scene *scene, uint64_t key)
{
	assert(!scene->ground.index);
	if (!font_is_pending(scene->font))
		scene->part = (struct part){part_key(key), scene->count, scene->texts_used};
}

struct rect scene_clip(struct scene *scene, struct rect clip)
{
	struct rect before = scene->clip;
	scene->clip = rect_intersection(clip, before);
	return before;
}

void scene_unclip(struct scene *scene, struct rect before)
{
	scene->clip = before;
}

/* Each command takes nine of these in every frame, so it is a third of a hash_add(). */
static uint64_t hash_add_pair(uint64_t hash, int32_t first, int32_t second)
{
	hash = (hash ^ hash >> 32) * HASH_STRIDE;
	return (hash ^ hash >> 32) + ((uint64_t)(uint32_t)first << 32 | (uint32_t)second);
}

uint64_t drawing_hash(const struct drawing *drawing, struct rect place)
{
	uint64_t hash = hash_add_pair((uintptr_t)drawing->draw, place.width, place.height);
	for (int i = 0; i < COUNT_OF(drawing->recipe); i += 2)
		hash = hash_add_pair(hash, i ? drawing->recipe[i] : 0, drawing->recipe[i + 1]);
	return drawing_hash_with(hash_scramble(hash), drawing->recipe[0]);
}

/* The next command, to be filled in where it lies and then given to scene_add(). */
static struct command *scene_next(struct scene *scene, enum command_kind kind, struct rect place,
				  int size, colour paint)
{
	if (scene->count == scene->capacity) {
		scene->capacity = 2 * scene->capacity + 128;
		scene->commands = reallocate(scene->commands, (size_t)scene->capacity,
					     sizeof(*scene->commands));
	}
	if (scene->count)
		scene->last_part.count = 0; /* this takes its place, even if it is clipped away */
	struct command *command = &scene->commands[scene->count];
	*command = (struct command){.kind = kind, .place = place, .size = size, .paint = paint};
	return command;
}

/* `command` comes with the hash of whatever is peculiar to its kind. */
static void scene_add(struct scene *scene, struct command *command, struct rect extent)
{
	struct rect bounds = rect_intersection(extent, scene->clip), place = command->place;
	if (rect_is_empty(bounds))
		return;
	uint64_t hash = hash_add_pair(command->hash, place.x, place.y);
	hash = hash_add_pair(hash, place.width, place.height);
	hash = hash_add_pair(hash, (int32_t)command->kind, command->size);
	hash = hash_add_pair(hash, (int32_t)command->paint, (int32_t)command->other_paint);
	if (command->mosaic || command->kind == COMMAND_GROUND)
		hash = hash_add_bytes(hash, &bounds, sizeof(bounds));
	command->hash = hash;
	command->bounds = bounds;
	command->opaque = rect_intersection(command->opaque, bounds);
	scene->count++;
}

static void trace_disc(const struct canvas *canvas, const void *recipe)
{
	(void)recipe;
	canvas_circle(canvas, vec(0, 0), 0.5F);
}

void scene_box(struct scene *scene, struct rect place, int radius, colour paint)
{
	/* Effects are made of many of these, and one shape is less work than four corners. */
	if (place.width == place.height && 2 * radius >= place.width) {
		scene_shape(scene, place, SPRITE(trace_disc, place.width), paint);
		return;
	}
	radius = max_int(0, min_int(radius, min_int(place.width, place.height) / 2));
	struct command *box = scene_next(scene, COMMAND_BOX, place, radius, paint);
	if (paint >= RGB(0))
		box->opaque = rect_inset(place, radius, 0);
	scene_add(scene, box, place);
}

void scene_checker(struct scene *scene, struct rect place, int side, colour even, colour odd)
{
	struct command *checker = scene_next(scene, COMMAND_CHECKER, place, max_int(side, 1), even);
	checker->opaque = place;
	checker->other_paint = odd;
	scene_add(scene, checker, place);
}

/* `each` has the size at which the sprite is drawn. */
static inline void command_take_sprite(struct command *command, struct rect each,
				       struct sprite sprite)
{
	command->drawing.draw = sprite.draw;
	for (size_t i = 0; i < sprite.recipe_size / sizeof(int32_t); i++)
		memcpy(&command->drawing.recipe[i], (const int32_t *)sprite.recipe + i,
		       sizeof(int32_t));
	command->fleeting = sprite.fleeting;
	command->key = drawing_hash(&command->drawing, each);
	command->hash = command->key + sprite.fleeting;
}

static void scene_drawing(struct scene *scene, enum command_kind kind, struct rect place,
			  struct sprite sprite, colour paint)
{
	if (!rect_overlaps(place, scene->clip))
		return;
	struct command *command = scene_next(scene, kind, place, place.width, paint);
	command_take_sprite(command, place, sprite);
	scene_add(scene, command, place);
}

void scene_sprite(struct scene *scene, struct rect place, struct sprite sprite)
{
	scene_drawing(scene, COMMAND_SPRITE, place, sprite, 0);
}

void scene_shape(struct scene *scene, struct rect place, struct sprite outline, colour paint)
{
	scene_drawing(scene, COMMAND_SHAPE, place, outline, paint);
}

void scene_mosaic(struct scene *scene, struct point corner, int side, const struct mosaic *mosaic,
		  struct sprite sprite)
{
	struct rect place = {corner.x, corner.y, side * mosaic->columns, side * mosaic->rows};
	struct command *command = scene_next(scene, COMMAND_MOSAIC, place, side, 0);
	command_take_sprite(command, (struct rect){0, 0, side, side}, sprite);
	assert(!command->drawing.recipe[0]);
	command->scrolls = sprite.scrolls;
	command->mosaic = mosaic;
	command->hash = hash_add(command->hash, mosaic->id);
	scene_add(scene, command, place);
}

void scene_ground(struct scene *scene, const struct ground *ground, struct sprite sprite)
{
	struct rect bounds = scene->clip;
	int side = ground->side;
	assert(!scene->ground.index && side > 0 && ground->paint >= RGB(0));
	if (rect_is_empty(bounds))
		return;
	struct command *command = scene_next(scene, COMMAND_GROUND, bounds, side, ground->paint);
	command_take_sprite(command, (struct rect){0, 0, side, side}, sprite);
	command->opaque = bounds;
	command->key = hash_scramble(command->key + ground->paint);
	command->hash = 0;
	scene->ground.index = scene->count;
	scene_add(scene, command, bounds);

	struct point cut = {wrap_int(bounds.x - ground->corner.x, side),
			    wrap_int(bounds.y - ground->corner.y, side)};
	struct point first = {(bounds.x - cut.x - ground->corner.x) / side,
			      (bounds.y - cut.y - ground->corner.y) / side};
	command->place = rect_moved(bounds, -cut.x, -cut.y);
	scene->ground.layout = *ground;
	scene->ground.first = (struct point){
		ground->repeats_across ? wrap_int(first.x, ground->cells->columns) : first.x,
		ground->repeats_down ? wrap_int(first.y, ground->cells->rows) : first.y};
}

void scene_veil(struct scene *scene, struct point corner, int side, const struct mosaic *mosaic,
		colour paint)
{
	struct rect place = {corner.x, corner.y, side * mosaic->columns, side * mosaic->rows};
	struct command *command = scene_next(scene, COMMAND_VEIL, place, side, paint);
	command->hash = mosaic->id;
	command->mosaic = mosaic;
	scene_add(scene, command, place);
}

void scene_pixmap(struct scene *scene, struct point corner, const struct pixmap *picture)
{
	struct rect place = {corner.x, corner.y, picture->size.x, picture->size.y};
	struct command *command = scene_next(scene, COMMAND_PIXMAP, place, 0, 0);
	command->hash = (uintptr_t)picture;
	command->pixels = picture->pixels;
	scene_add(scene, command, place);
}

static size_t scene_keep_text(struct scene *scene, const char *text)
{
	size_t start = scene->texts_used, size = strlen(text) + 1;
	scene->texts_used += size;
	if (scene->texts_used > scene->texts_capacity) {
		scene->texts_capacity = 2 * scene->texts_used + 1024;
		scene->texts = reallocate(scene->texts, scene->texts_capacity, 1);
	}
	memcpy(scene->texts + start, text, size);
	return start;
}

/* Rounded up. */
static int pixels_of(const struct scene *scene, int units, int size)
{
	return (font_scale(scene->font, units, size) + 63) / 64;
}

void scene_text(struct scene *scene, struct point start, const char *text, int size, colour paint)
{
	scene_narrow_text(scene, start, text, size, size, paint);
}

void scene_narrow_text(struct scene *scene, struct point start, const char *text, int size,
		       int width_size, colour paint)
{
	if (!*text || size <= 0)
		return;
	struct command *command =
		scene_next(scene, COMMAND_TEXT, (struct rect){start.x, start.y, 0, 0}, size, paint);
	command->hash = (uint64_t)width_size;
	command->width_size = width_size;
	command->text = scene_keep_text(scene, text);
	uint32_t line[FONT_LINE_MAX];
	int count = font_line(scene->font, text, line);
	int pen = 0, left = 0, right = 0, up = 0, down = 0; /* how far the ink reaches */
	for (int i = 0; i < count; i++) {
		struct glyph glyph = font_glyph(scene->font, line[i]);
		command->hash = hash_add(command->hash, glyph_id(glyph));
		left = max_int(left, -pen - glyph.left);
		right = max_int(right, pen + glyph.right);
		up = max_int(up, glyph.top);
		down = max_int(down, -glyph.bottom);
		pen += glyph.advance;
	}
	left = pixels_of(scene, left, width_size);
	up = pixels_of(scene, up, size);
	struct rect ink = {start.x - left, start.y - up, left + pixels_of(scene, right, width_size),
			   up + pixels_of(scene, down, size)};
	scene_add(scene, command, rect_inset(ink, -TEXT_FRINGE, -TEXT_FRINGE));
}

int scene_text_width(const struct scene *scene, const char *text, int size)
{
	return pixels_of(scene, font_advance(scene->font, text), size);
}

uint32_t scene_missing_character(const struct scene *scene, const char *text)
{
	uint32_t character;
	while ((character = text_next(&text)) && !font_glyph(scene->font, character).is_stand_in)
		continue;
	return character;
}
