/* A theme's colours. Lighter and darker tones are mixed from `light` and `shade`. */
#pragma once

#include "game/level.h"
#include "gfx/colour.h"

enum { PORTAL_COLOURS = 4 };

struct skin {
	colour head, body, mark;
};

struct palette {
	colour backdrop, floor, floor_odd, frame;
	colour light, shade;
	colour text, muted, card, button, accent, on_accent;
	colour food, leaf, bonus, hedge, stone;
	int glow; /* around food, of 256 */
	colour portals[PORTAL_COLOURS];
	struct skin skins[SNAKES_MAX];
};

/* In the order of theme_names. Only the custom one changes. */
extern struct palette palettes[];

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

/* For a star on a card or a button, where a bonus that suits the floor may not show. */
static inline colour star_colour(const struct palette *palette)
{
	return ink_on(palette, palette->card) == ink_on(palette, palette->floor) ? palette->bonus
										 : palette->accent;
}
