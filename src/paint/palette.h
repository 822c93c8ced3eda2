/* A theme's colours. Lighter and darker tones are mixed from `light` and `shade`. */
#pragma once

#include "game/level.h"
#include "gfx/colour.h"

enum { PORTAL_COLOURS = 4 };

struct skin {
	colour head, body, mark;
};

/* The colours that the dunes or the frost have in place of a palette's own. 0: the same. */
struct land {
	colour backdrop, floor, floor_odd, frame, muted, card, button, hedge, stone, shade;
};

struct palette {
	colour backdrop, floor, floor_odd, frame;
	colour light, shade;
	colour text, muted, card, button, accent, on_accent;
	colour food, leaf, bonus, hedge, stone;
	int glow; /* around the bonus and pickups, of 256 */
	colour portals[PORTAL_COLOURS];
	struct skin skins[SNAKES_MAX];
	bool is_monochrome; /* pickups do without their own colours */
	struct land dunes, frost;
	enum scenery_kind scenery;
};

/* First the meadow's, in the order of theme_names. Only the custom one changes. */
extern struct palette palettes[];

/* The index in palettes[] of a theme as that world has it. */
int palette_of(int theme, enum scenery_kind scenery);

static inline colour lighter(const struct palette *palette, colour paint, int amount)
{
	return colour_mix(paint, palette->light, amount);
}

static inline colour darker(const struct palette *palette, colour paint, int amount)
{
	return colour_mix(paint, palette->shade, amount);
}

/* Whichever of the lightest and the darkest tone reads better on `paint`. */
colour ink_on(const struct palette *palette, colour paint);

static inline bool is_floor_dark(const struct palette *palette)
{
	return ink_on(palette, palette->floor) == palette->light;
}

/* For a star on a card or a button, where a bonus that suits the floor may not show. */
static inline colour star_colour(const struct palette *palette)
{
	return ink_on(palette, palette->card) == ink_on(palette, palette->floor) ? palette->bonus
										 : palette->accent;
}
