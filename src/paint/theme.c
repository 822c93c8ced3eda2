#include "paint/theme.h"

#include "base/language.h"
#include "base/util.h"
#include "palette.h"

/* In the order of the palettes. The first NULL is the owner's place. */
const char *theme_names[] = {NC_("theme", "night"),
			     NC_("theme", "paper"),
			     NC_("theme", "garden"),
			     NC_("theme", "lcd"),
			     NC_("theme", "contrast"),
			     NULL,
			     NULL};

enum { THEMES = COUNT_OF(theme_names) - 1 };
const int theme_custom = THEMES - 1;

struct palette palettes[THEMES * SCENERY_KINDS] = {
	{
		.backdrop = RGB(0x1a1a2e),
		.floor = RGB(0x1a1a2e),
		.floor_odd = RGB(0x1f1f37),
		.frame = RGB(0x4b4f86),
		.light = RGB(0xffffff),
		.shade = RGB(0x0b0b1c),
		.text = RGB(0xf2f3ff),
		.muted = RGB(0x9fa3cf),
		.card = RGB(0x272947),
		.button = RGB(0x393c66),
		.accent = RGB(0x4ecca3),
		.on_accent = RGB(0x10202b),
		.food = RGB(0xe94560),
		.leaf = RGB(0x7ddc6a),
		.bonus = RGB(0xffd23f),
		.hedge = RGB(0x25585f),
		.stone = RGB(0x53577d),
		.glow = 130,
		.portals = {RGB(0x7a3fd0), RGB(0xa3541a), RGB(0x16628f), RGB(0xa83482)},
		.skins = {{RGB(0x4ecca3), RGB(0x4ecca3), RGB(0x238f77)},
			  {RGB(0xffa630), RGB(0xffa630), RGB(0x64300c)},
			  {RGB(0x5b7cfa), RGB(0x5b7cfa), RGB(0xd5e0ff)},
			  {RGB(0xf7e3f5), RGB(0xf7e3f5), RGB(0xc25cb4)}},
		.dunes = {RGB(0x241712), RGB(0x2a1b12), RGB(0x312117), RGB(0x8a5a34), RGB(0xd0ab8c),
			  RGB(0x402a1e), RGB(0x5c3e2b), RGB(0x7a4a28), RGB(0x3a6040),
			  RGB(0x140b07)},
		.frost = {RGB(0x0b1c2c), RGB(0x0c2032), RGB(0x11273b), RGB(0x4f8cb4), RGB(0x9cc4de),
			  RGB(0x173650), RGB(0x24506f), RGB(0x2a5c86), RGB(0x226058),
			  RGB(0x050e1a)},
	},
	{
		.backdrop = RGB(0xf5f2e6),
		.floor = RGB(0xf5f2e6),
		.floor_odd = RGB(0xeeead9),
		.frame = RGB(0x8a7a5a),
		.light = RGB(0xffffff),
		.shade = RGB(0x241f14),
		.text = RGB(0x2f2a1e),
		.muted = RGB(0x6e654e),
		.card = RGB(0xe6dfc8),
		.button = RGB(0xfdfbf3),
		.accent = RGB(0x3f7a32),
		.on_accent = RGB(0xffffff),
		.food = RGB(0xd1483b),
		.leaf = RGB(0x4e8d3f),
		.bonus = RGB(0xb85f00),
		.hedge = RGB(0xa3ab72),
		.stone = RGB(0xb3aea2),
		.glow = 64,
		.portals = {RGB(0xa271dc), RGB(0xe58535), RGB(0x3a9ed2), RGB(0xde6cae)},
		.skins = {{RGB(0x2d5016), RGB(0x4e8d3f), RGB(0xb4d98c)},
			  {RGB(0xe09a1a), RGB(0xf2b93b), RGB(0x8f5210)},
			  {RGB(0x2c62c4), RGB(0x4a86e8), RGB(0xe3eeff)},
			  {RGB(0x38203f), RGB(0x4f2d59), RGB(0xe6a8dc)}},
		.dunes = {RGB(0xf7e8cc), RGB(0xfcefd2), RGB(0xf6e6c2), RGB(0xb0703c), RGB(0x7a5a38),
			  RGB(0xecd5ac), 0, RGB(0xdba470), RGB(0x93ad74), RGB(0x2c1a0c)},
		.frost = {RGB(0xe6f0f7), RGB(0xf1f7fb), RGB(0xe6eff6), RGB(0x5f86a6), RGB(0x526a7e),
			  RGB(0xcfe0ec), RGB(0xfbfdff), RGB(0x8cb9dc), RGB(0x7cae9e),
			  RGB(0x101c2c)},
	},
	{
		.backdrop = RGB(0x2f6b3a),
		.floor = RGB(0xb2dc6e),
		.floor_odd = RGB(0xa8d463),
		.frame = RGB(0x9a6a3a),
		.light = RGB(0xfffef2),
		.shade = RGB(0x14240f),
		.text = RGB(0xfffdf0),
		.muted = RGB(0xc5e6b0),
		.card = RGB(0x22522d),
		.button = RGB(0x3d8046),
		.accent = RGB(0xffd54a),
		.on_accent = RGB(0x33280a),
		.food = RGB(0xc0101c),
		.leaf = RGB(0x2e8034),
		.bonus = RGB(0x7a22c9),
		.hedge = RGB(0x55a14a),
		.stone = RGB(0x94989c),
		.glow = 70,
		.portals = {RGB(0x9a60e4), RGB(0xe66a0c), RGB(0x1488d0), RGB(0xe8509e)},
		.skins = {{RGB(0x3f7df0), RGB(0x3f7df0), RGB(0xbcd8ff)},
			  {RGB(0xf58a1f), RGB(0xf58a1f), RGB(0x70300a)},
			  {RGB(0x54307e), RGB(0x54307e), RGB(0xe2c4ff)},
			  {RGB(0xfff6ee), RGB(0xfff6ee), RGB(0xe0507a)}},
		.dunes = {RGB(0x8a4524), RGB(0xf3d48e), RGB(0xedca7e), RGB(0xc98a48), RGB(0xf8dcb8),
			  RGB(0x6a3218), RGB(0xa35a30), RGB(0xd0864a), RGB(0x58a05a),
			  RGB(0x2c1608)},
		.frost = {RGB(0x2b5688), RGB(0xe9f4fb), RGB(0xdcecf7), RGB(0x8fc0e4), RGB(0xc8e0f6),
			  RGB(0x1e4069), RGB(0x3c6ca4), RGB(0x6cb0e2), RGB(0x4a9c8c),
			  RGB(0x0c1830)},
	},
	{
		.backdrop = RGB(0xa9c08a),
		.floor = RGB(0xb4ca94),
		.floor_odd = RGB(0xaec58e),
		.frame = RGB(0x26331f),
		.light = RGB(0xc9dcab),
		.shade = RGB(0x182213),
		.text = RGB(0x1c2717),
		.muted = RGB(0x3b4d30),
		.card = RGB(0x9ab27c),
		.button = RGB(0xbbd09c),
		.accent = RGB(0x26331f),
		.on_accent = RGB(0xc9dcab),
		.food = RGB(0x26331f),
		.leaf = RGB(0x3b4d30),
		.bonus = RGB(0x26331f),
		.hedge = RGB(0x6c8357),
		.stone = RGB(0x7d9467),
		.glow = 40,
		.portals = {RGB(0x465a38), RGB(0x5d734b), RGB(0x465a38), RGB(0x5d734b)},
		.skins = {{RGB(0x2c3b24), RGB(0x2c3b24), RGB(0xa9c08a)},
			  {RGB(0xc9dcab), RGB(0xc9dcab), RGB(0x26331f)},
			  {RGB(0x52673f), RGB(0x52673f), RGB(0xc9dcab)},
			  {RGB(0x859c6b), RGB(0x859c6b), RGB(0x182213)}},
		.is_monochrome = true,
	},
	{
		.backdrop = RGB(0x000000),
		.floor = RGB(0x000000),
		.floor_odd = RGB(0x0e0e0e),
		.frame = RGB(0xffffff),
		.light = RGB(0xffffff),
		.shade = RGB(0x000000),
		.text = RGB(0xffffff),
		.muted = RGB(0xdddddd),
		.card = RGB(0x222222),
		.button = RGB(0x424242),
		.accent = RGB(0xffe600),
		.on_accent = RGB(0x000000),
		.food = RGB(0xff7560),
		.leaf = RGB(0x5dff6a),
		.bonus = RGB(0xffe600),
		.hedge = RGB(0x237a45),
		.stone = RGB(0x7c7c7c),
		.glow = 110,
		.portals = {RGB(0x9a4fe8), RGB(0xb86a10), RGB(0x1882a8), RGB(0xc43c9a)},
		.skins = {{RGB(0xffe600), RGB(0xffe600), RGB(0x000000)},
			  {RGB(0x2f9bff), RGB(0x2f9bff), RGB(0x000000)},
			  {RGB(0xffffff), RGB(0xffffff), RGB(0x000000)},
			  {RGB(0xe0309a), RGB(0xe0309a), RGB(0xffffff)}},
		.dunes = {0, 0, 0, RGB(0xffc98a), 0, 0, 0, RGB(0x9a5a1c), RGB(0x237a45), 0},
		.frost = {0, 0, 0, RGB(0xa8e0ff), 0, 0, 0, RGB(0x1f66a8), RGB(0x1c7a6a), 0},
	},
};

static void recolour(colour *paint, colour with)
{
	if (with)
		*paint = with;
}

int palette_of(int theme, enum scenery_kind scenery)
{
	if (scenery == SCENERY_MEADOW)
		return theme;
	int index = theme + (int)scenery * THEMES;
	struct palette *palette = &palettes[index];
	*palette = palettes[theme];
	palette->scenery = scenery;
	const struct land *land = scenery == SCENERY_DUNES ? &palette->dunes : &palette->frost;
	recolour(&palette->backdrop, land->backdrop);
	recolour(&palette->floor, land->floor);
	recolour(&palette->floor_odd, land->floor_odd);
	recolour(&palette->frame, land->frame);
	recolour(&palette->muted, land->muted);
	recolour(&palette->card, land->card);
	recolour(&palette->button, land->button);
	recolour(&palette->hedge, land->hedge);
	recolour(&palette->stone, land->stone);
	recolour(&palette->shade, land->shade);
	return index;
}

colour ink_on(const struct palette *palette, colour paint)
{
	uint32_t brightness = 3 * (paint >> 16 & 0xff) + 6 * (paint >> 8 & 0xff) + (paint & 0xff);
	return brightness > 1300 ? palette->shade : palette->light;
}
