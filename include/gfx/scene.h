/* The display list: the whole picture, described afresh for each frame, back to front. */
#pragma once

#include "base/font_source.h"
#include "base/pixmap.h"
#include "gfx/canvas.h"
#include "gfx/mosaic.h"
#include "gfx/rect.h"

enum { RECIPE_SIZE = 32 };

/* A drawing that depends on its recipe and nothing else. The recipe is a struct of 32-bit fields,
 * so that it has no padding. `draw` runs only when the pixels are needed and not cached. */
struct sprite {
	void (*draw)(const struct canvas *canvas, const void *recipe);
	const void *recipe;
	size_t recipe_size;
	bool fleeting; /* unlikely to be seen again, so not worth room in the cache */
	bool scrolls;  /* of a mosaic: when it moves, repaint where its cells are and not between */
};

#define SPRITE(draw, recipe) \
	((struct sprite){draw, &(recipe), \
			 sizeof(recipe) + \
				 0 * sizeof(char[sizeof(recipe) <= RECIPE_SIZE ? 1 : -1]), \
			 false, false})

/* One opaque colour, with a mosaic on it. It costs far less to scroll than a mosaic over a box. */
struct ground {
	colour paint;
	const struct mosaic *cells;
	struct point corner;
	int side;
	bool repeats_across, repeats_down;
};

struct scene;

struct scene *scene_create(void);
void scene_destroy(struct scene *scene);
/* For characters that the built-in font lacks. The source is borrowed. */
void scene_use_fonts(struct scene *scene, const struct font_source *source);
/* Some of its text is blank for now, so it is worth describing again in a moment. */
bool scene_awaits_a_font(const struct scene *scene);

/* Starts again with a picture of one opaque colour. */
void scene_begin(struct scene *scene, struct point size, colour ground);
/* Straight after scene_begin(): starts the picture with the part that the last one started with,
 * if that has this key. The key is a hash of all that decides the part. */
bool scene_repeat_part(struct scene *scene, uint64_t key);
/* Makes what has been added so far such a part. It may have no ground. */
void scene_keep_part(struct scene *scene, uint64_t key);
/* Confines what is added from now on, within any clip that there is. Returns that, to go back to.
 */
struct rect scene_clip(struct scene *scene, struct rect clip);
void scene_unclip(struct scene *scene, struct rect before);

void scene_box(struct scene *scene, struct rect place, int radius, colour paint);
/* Squares of two opaque colours, with `even` at the top left. */
void scene_checker(struct scene *scene, struct rect place, int side, colour even, colour odd);
void scene_sprite(struct scene *scene, struct rect place, struct sprite sprite);
/* The path that `outline` traces and does not fill. The cache keeps it once for all colours. */
void scene_shape(struct scene *scene, struct rect place, struct sprite outline, colour paint);
/* Each cell's code takes the place of the recipe's first field, which is 0. The mosaic is
 * borrowed, and must stay as it is until the scene has been painted. */
void scene_mosaic(struct scene *scene, struct point corner, int side, const struct mosaic *mosaic,
		  struct sprite sprite);
/* A mosaic of plain squares, each as much of `paint` as its code says, of 256. */
void scene_veil(struct scene *scene, struct point corner, int side, const struct mosaic *mosaic,
		colour paint);
/* Fills the clip, for a camera to move over. At most once in a scene. */
void scene_ground(struct scene *scene, const struct ground *ground, struct sprite sprite);
/* Borrowed like a mosaic, and known by its address and size alone. */
void scene_pixmap(struct scene *scene, struct point corner, const struct pixmap *picture);

/* One line of UTF-8 from `start` on its baseline. `size` is the height of a capital, in pixels.
 * A character that no font has shows as a question mark. */
void scene_text(struct scene *scene, struct point start, const char *text, int size, colour paint);
/* With letters only as wide as they are at `width_size`. */
void scene_narrow_text(struct scene *scene, struct point start, const char *text, int size,
		       int width_size, colour paint);
int scene_text_width(const struct scene *scene, const char *text, int size);
/* The first that would show as a question mark, or 0. */
uint32_t scene_missing_character(const struct scene *scene, const char *text);
