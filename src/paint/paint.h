/* One frame being described, and the small things that every part of it is made of. */
#pragma once

#include "art.h"
#include "gfx/scene.h"
#include "view/view.h"

/* Where an item was drawn, and the parts of it that step down and up. */
struct hotspot {
	struct rect whole, less, more;
};

/* The owner's logo at the sizes last drawn. */
struct scaled_logos {
	struct pixmap on_title, on_banner;
};

struct paint {
	struct scene *scene;
	const struct view *view;
	const struct palette *palette;
	int theme; /* that palette's index, for recipes */
	struct board_cache *cache;
	struct camera *camera;
	struct surround *surround;
	struct known_layout *known_layout;
	struct scaled_logos *logos;
	struct rect screen;
	struct rect area; /* the screen less its margin */
	int scale;	  /* pixels in UNIT points */
	bool hints_in_panel, has_shown_caption;
	bool notice_is_low; /* at the bottom, away from a head that is near the top */
	nanos changes_at;
	struct hotspot hotspots[VIEW_TARGETS_MAX];
	struct rect pause_hotspot;
	/* Where the items lie in two columns, the way from the focus to the other, and the item
	 * there. */
	struct across {
		int step, item; /* a step of 0: none */
	} across;
};

static inline void paint_use_palette(struct paint *paint, int index)
{
	paint->theme = index;
	paint->palette = &palettes[index];
}

/* Layout is in points, which are pixels at 1080p. Gives at least one pixel. */
static inline int px(const struct paint *paint, int points)
{
	return max_int(1, (points * paint->scale + UNIT / 2) / UNIT);
}

/* How far an animation is, from 0 to UNIT. Asks for frames until it is over. */
int paint_phase(struct paint *paint, nanos start, int milliseconds);

/* Curves from 0 to UNIT. */
static inline int ease_out(int phase)
{
	return UNIT - (UNIT - phase) * (UNIT - phase) / UNIT;
}

static inline int ease_in_out(int phase)
{
	return phase * phase / UNIT * (3 * UNIT - 2 * phase) / UNIT;
}

/* Up to UNIT in the middle, and back to 0. */
static inline int ease_there_and_back(int phase)
{
	return 4 * phase * (UNIT - phase) / UNIT;
}

/* A little past UNIT before it settles. */
static inline int ease_pop(int phase)
{
	return ease_out(phase) + ease_there_and_back(phase * phase / UNIT) / 4;
}

/* The part of `phase` from `start` to `end`, stretched to run from 0 to UNIT. */
static inline int phase_part(int phase, int start, int end)
{
	return clamp_int((phase - start) * UNIT / (end - start), 0, UNIT);
}

enum align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT };

struct type {
	int size; /* of a capital, in pixels */
	colour ink;
	enum align align;
};

/* In the middle of `box` from top to bottom. Shrunk, wrapped, narrowed or cut to stay inside. */
void paint_label(struct paint *paint, struct rect box, const char *text, struct type type);
/* The height of `text` once wrapped, in at most `lines_max` lines. */
int paragraph_height(const struct paint *paint, int width, const char *text, int size,
		     int lines_max);
/* Whether wrapping it would leave every word whole. */
bool paragraph_keeps_words(const struct paint *paint, int width, const char *text, int size);
/* `size`, or as much less as leaves every word whole, within limits. */
int paragraph_size(const struct paint *paint, int width, const char *text, int size);
/* Wrapped into as many lines as `box` holds, from its top. */
void paint_paragraph(struct paint *paint, struct rect box, const char *text, struct type type);
int text_width(const struct paint *paint, const char *text, int size);

int slab_radius(const struct paint *paint, struct rect place);
/* A rounded slab with a darker lip beneath it. Returns its face. */
struct rect paint_slab(struct paint *paint, struct rect place, colour face);
void paint_icon(struct paint *paint, struct rect place,
		void (*draw)(const struct canvas *canvas, const void *icon), struct icon icon);
void paint_shape(struct paint *paint, struct rect place,
		 void (*trace)(const struct canvas *canvas, const void *value), int32_t value,
		 colour ink);

static inline const struct skin *paint_skin(const struct paint *paint, int snake)
{
	return &paint->palette->skins[view_colour_of(paint->view->board.game, snake)];
}

static inline struct snake_look snake_look_of(const struct paint *paint, int player, int ghost)
{
	return (struct snake_look){(int8_t)paint->theme, (int8_t)player, (int8_t)ghost,
				   (int8_t)view_colour_of(paint->view->board.game, player)};
}
