/* An owner's .theme file: colours, as config keys over a built-in theme. */
#include "paint/theme.h"

#include "base/choices.h"
#include "base/util.h"
#include "game/key_value.h"
#include "palette.h"

#include <stdlib.h>
#include <string.h>

/* As text, which may hold a '#'. */
#define COLOUR(name, member) \
	{ \
		name, &key_text, KEY_FIELD(struct palette, member), .hint = NULL \
	}
#define SNAKE(number) \
	COLOUR("snake-" #number, skins[(number)-1].body), \
		COLOUR("snake-" #number "-head", skins[(number)-1].head), \
		COLOUR("snake-" #number "-mark", skins[(number)-1].mark)

static const struct key colour_keys[] = {
	COLOUR("backdrop", backdrop),
	COLOUR("floor", floor),
	COLOUR("floor-odd", floor_odd),
	COLOUR("frame", frame),
	COLOUR("light", light),
	COLOUR("shade", shade),
	COLOUR("text", text),
	COLOUR("muted", muted),
	COLOUR("card", card),
	COLOUR("button", button),
	COLOUR("accent", accent),
	COLOUR("on-accent", on_accent),
	COLOUR("food", food),
	COLOUR("leaf", leaf),
	COLOUR("bonus", bonus),
	COLOUR("hedge", hedge),
	COLOUR("stone", stone),
	COLOUR("portal-1", portals[0]),
	COLOUR("portal-2", portals[1]),
	COLOUR("portal-3", portals[2]),
	COLOUR("portal-4", portals[3]),
	SNAKE(1),
	SNAKE(2),
	SNAKE(3),
	SNAKE(4),
	{0},
};

static const struct key base_keys[] = {
	{"base", &key_word, 0, sizeof(int), .words = theme_names},
	{0},
};

struct theme_file {
	int base;
	struct palette given; /* a colour that is not given is 0 */
};

static colour *colour_at(struct palette *palette, const struct key *key)
{
	return (colour *)((char *)palette + key->offset);
}

/* "#ff8800", "ff8800" or "#f80", and perhaps a comment. */
static bool parse_colour(const char *text, colour *parsed)
{
	text += *text == '#';
	size_t digits = strspn(text, "0123456789abcdefABCDEF"), blanks = strspn(text + digits, " ");
	const char *rest = text + digits + blanks;
	if ((digits != 3 && digits != 6) || (*rest && !(blanks && *rest == '#')))
		return false;
	uint32_t hex = (uint32_t)strtoul(text, NULL, 16);
	if (digits == 3)
		hex = ((hex & 0xf00) << 8 | (hex & 0xf0) << 4 | (hex & 0xf)) * 0x11;
	*parsed = RGB(hex);
	return true;
}

static bool read_line(struct theme_file *theme, const struct lines *lines, struct error *error)
{
	static const struct key *const tables[] = {base_keys, colour_keys, NULL};
	struct pair pair;
	const struct key *key;
	if (!pair_read_key(&pair, tables, &key, lines, error))
		return false;
	if (!key)
		return true;
	if (key == base_keys)
		return key_parse(key, &theme->base, pair.value, error);
	return parse_colour(pair.value, colour_at(&theme->given, key)) ||
	       error_set(error, "%s must be a colour such as #ff8800, not '%.40s'", key->name,
			 pair.value);
}

/* An owner's colours hold in every world. The ground, and all that text lies on, each go as a set.
 */
static struct land land_under(struct land land, const struct palette *given)
{
	if (given->floor || given->floor_odd)
		land.floor = land.floor_odd = 0;
	if (given->backdrop || given->card || given->button || given->text || given->muted)
		land.backdrop = land.card = land.button = land.muted = 0;
	land.frame = given->frame ? 0 : land.frame;
	land.hedge = given->hedge ? 0 : land.hedge;
	land.stone = given->stone ? 0 : land.stone;
	land.shade = given->shade ? 0 : land.shade;
	return land;
}

/* Colours that go together follow the one that is given. */
static struct palette lay_over_base(struct theme_file *theme)
{
	struct palette palette = palettes[theme->base], *given = &theme->given;
	for (const struct key *key = colour_keys; key->name; key++)
		if (*colour_at(given, key))
			*colour_at(&palette, key) = *colour_at(given, key);
	if (given->floor && !given->floor_odd)
		palette.floor_odd = colour_mix(palette.floor, ink_on(&palette, palette.floor), 8);
	if (given->accent && !given->on_accent)
		palette.on_accent = ink_on(&palette, palette.accent);
	for (int i = 0; i < SNAKES_MAX; i++) {
		colour body = given->skins[i].body;
		if (body && !given->skins[i].head)
			palette.skins[i].head = body;
		if (body && !given->skins[i].mark)
			palette.skins[i].mark = colour_mix(body, ink_on(&palette, body), 150);
	}
	palette.dunes = land_under(palette.dunes, given);
	palette.frost = land_under(palette.frost, given);
	return palette;
}

/* WCAG's luminance plus its allowance for glare, with a gamma of 2, in arbitrary units. */
static uint32_t lightness(colour paint)
{
	uint32_t red = paint >> 16 & 0xff, green = paint >> 8 & 0xff, blue = paint & 0xff;
	return 21 * red * red + 72 * green * green + 7 * blue * blue + 5 * 255 * 255;
}

/* A box whose menus cannot be read could not be put right from them. */
static bool can_be_read(struct palette *palette, const char *path, struct error *error)
{
	static const char *const pairs[][2] = {{"text", "backdrop"},
					       {"text", "card"},
					       {"text", "button"},
					       {"on-accent", "accent"}};
	for (int i = 0; i < COUNT_OF(pairs); i++) {
		uint32_t ink = lightness(*colour_at(palette, key_find(colour_keys, pairs[i][0])));
		uint32_t paper = lightness(*colour_at(palette, key_find(colour_keys, pairs[i][1])));
		if (2 * ink < 3 * paper && 2 * paper < 3 * ink)
			return error_set(error, "%s: %s is too close to %s to be read on it", path,
					 pairs[i][0], pairs[i][1]);
	}
	return true;
}

void theme_forget_custom(void)
{
	theme_names[theme_custom] = NULL;
}

bool theme_parse_custom(const char *path, const char *text, size_t size, struct error *error)
{
	struct lines lines;
	struct theme_file theme = {0};
	theme_forget_custom();
	if (!lines_init(&lines, path, text, size, error))
		return false;
	while (lines_next(&lines))
		if (!read_line(&theme, &lines, error))
			return lines_fail(&lines, error, "%s", error->text);
	palettes[theme_custom] = lay_over_base(&theme);
	if (!can_be_read(&palettes[theme_custom], path, error))
		return false;
	theme_names[theme_custom] = CUSTOM_THEME_NAME;
	return true;
}
