/* FORM_MAP: the campaign's worlds, and a snake that has wound through the cleared gardens. */
#include "board.h"
#include "parts.h"

#include "base/text.h"

/* In points. */
enum {
	MAP_WIDTH_MAX = 1800,
	TITLE_HEIGHT = 84,
	NAME_HEIGHT = 64,
	LINE_HEIGHT = 46,
	ROW_HEIGHT = 92
};
enum { PREVIEW_MIN = 150, WORLD_GAP = 14 };
enum { STEPPING_STONES = 6 };

struct map_layout {
	struct rect worlds[MAP_WORLDS], names[MAP_WORLDS];
	struct rect cells[CAMPAIGN_LEVELS + 1]; /* by garden */
	int side;				/* of a garden's disc */
};

static void lay_out(struct map_layout *layout, const struct paint *paint, struct rect room)
{
	for (int garden = 1; garden <= CAMPAIGN_LEVELS; garden++) {
		struct point at = view_map_point(garden);
		int world = at.y / WORLD_ROWS;
		struct rect ground = rect_row(room, world, MAP_WORLDS, px(paint, WORLD_GAP));
		layout->worlds[world] = ground;
		ground = rect_inset(ground, ground.width / 24, ground.height / 40);
		layout->names[world] = rect_cut(&ground, DIR_UP, ground.height * 17 / 100);
		layout->cells[garden] = rect_column(
			rect_row(ground, at.y % WORLD_ROWS, WORLD_ROWS, 0), at.x, MAP_COLUMNS, 0);
	}
	layout->side =
		min_int(layout->cells[1].width * 62 / 100, layout->cells[1].height * 68 / 100);
}

/* Above the middle of its cell, which leaves room for its stars. */
static struct point garden_centre(const struct map_layout *layout, int garden)
{
	struct point centre = rect_centre(layout->cells[garden]);
	return (struct point){centre.x, centre.y - layout->side / 7};
}

static int world_palette(const struct paint *paint, int world)
{
	return palette_of(paint->view->theme, (enum scenery_kind)world);
}

static void paint_world(struct paint *paint, const struct map_layout *layout, int world)
{
	const struct palette *palette = &palettes[world_palette(paint, world)];
	struct rect ground = layout->worlds[world], name = layout->names[world];
	int radius = px(paint, 30), rim = px(paint, 5);
	scene_box(paint->scene, ground, radius, palette->frame);
	colour floor = colour_mix(palette->floor, palette->hedge, 50);
	scene_box(paint->scene, rect_inset(ground, rim, rim), radius - rim, floor);
	struct type type = {name.height * 64 / 100, ink_on(palette, floor), ALIGN_CENTRE};
	const char *words = paint->view->map.worlds[world];
	name.y += rim;
	paint_label(paint, name, words, type);
	/* One of its stones on each side of the name. */
	int side = name.height * 9 / 10, from = text_width(paint, words, type.size) / 2 + side;
	for (int i = 0; i < 2 && from + 2 * side < name.width / 3; i++) {
		struct terrain_art art = {CODE_STONE + i, .theme = world_palette(paint, world)};
		struct point middle = rect_centre(name);
		middle.x += i ? from : -from;
		scene_sprite(paint->scene, rect_around(middle, side, side),
			     SPRITE(draw_terrain, art));
	}
}

static struct point between(struct point from, struct point to, int part, int whole)
{
	return (struct point){from.x + (to.x - from.x) * part / whole,
			      from.y + (to.y - from.y) * part / whole};
}

static void paint_bar(struct paint *paint, struct point from, struct point to, int width,
		      colour paint_colour)
{
	scene_box(paint->scene,
		  rect_union(rect_around(from, width, width), rect_around(to, width, width)),
		  width / 2, paint_colour);
}

/* From a garden to the next: the snake, its neck, or stepping stones where it has not been. */
static void paint_way(struct paint *paint, const struct map_layout *layout, int garden)
{
	const struct palette *palette = paint->palette;
	const struct skin *skin = &palette->skins[0];
	struct point from = garden_centre(layout, garden), to = garden_centre(layout, garden + 1);
	int width = layout->side * 42 / 100, dot = max_int(layout->side / 9, 2);
	bool is_snake = garden <= paint->view->map.cleared;
	if (is_snake) {
		paint_bar(paint, from, to, width + 2 * px(paint, 3),
			  darker(palette, skin->body, 110));
		paint_bar(paint, from, to, width, skin->body);
	}
	for (int i = 1; i < STEPPING_STONES; i++) {
		struct point at = between(from, to, i, STEPPING_STONES);
		paint_bar(paint, at, at, is_snake ? width * 2 / 5 : dot,
			  is_snake ? skin->mark : colour_mix(palette->card, palette->muted, 130));
	}
}

/* It looks the way that the path goes on. */
static void paint_head(struct paint *paint, struct rect place, int garden)
{
	struct head head = {snake_look_of(paint, 0, 0), .gaze = DIR_NONE,
			    .angle = view_map_point(garden).y % 2 * HEAD_ANGLES / 2};
	scene_sprite(paint->scene, rect_spanning(place, HEAD_SPAN), SPRITE(draw_head, head));
}

static void paint_garden(struct paint *paint, const struct map_layout *layout, int garden)
{
	const struct palette *palette =
		&palettes[world_palette(paint, (garden - 1) / WORLD_GARDENS)];
	const struct view_map *map = &paint->view->map;
	bool is_chosen = garden == map->chosen, is_open = garden <= map->cleared + 1;
	int side = layout->side, rim = max_int(side / 16, 1);
	struct point centre = garden_centre(layout, garden);
	struct rect place = rect_around(centre, side, side);
	char number[8];
	paint->hotspots[VIEW_ITEMS_MAX + garden - 1].whole = layout->cells[garden];
	if (is_chosen) {
		paint_bar(paint, centre, centre, side + 6 * rim, ink_on(palette, palette->floor));
		paint_bar(paint, centre, centre, side + 3 * rim, palette->floor);
	}
	if (garden == map->cleared + 1) {
		paint_head(paint, place, garden);
		return;
	}
	colour face = is_open ? palette->skins[0].body : palette->button;
	paint_bar(paint, centre, centre, side, darker(palette, face, is_open ? 110 : 40));
	paint_bar(paint, centre, centre, side - 2 * rim, face);
	TEXT_SET(number, "%d", garden);
	paint_label(paint, rect_inset(place, rim, 0), number,
		    (struct type){side * 2 / 5, is_open ? ink_on(palette, face) : palette->muted,
				  ALIGN_CENTRE});
	if (!is_open)
		return;
	int star = max_int(side * 38 / 100, 1);
	struct rect row = rect_around((struct point){centre.x, rect_bottom(place) + star / 4},
				      VIEW_STARS * star, star);
	scene_box(paint->scene, rect_inset(row, -rim, -rim / 2), star / 2, paint->palette->card);
	paint_emblem(paint, row, (struct view_emblem){EMBLEM_STARS, map->stars[garden - 1]}, 0);
}

static void paint_title_row(struct paint *paint, struct rect row)
{
	const struct palette *palette = paint->palette;
	const struct view_map *map = &paint->view->map;
	struct type type = {row.height / 2, palette->text, ALIGN_RIGHT};
	row = rect_inset(row, type.size / 3, 0);
	paint_label(paint, rect_cut(&row, DIR_RIGHT, text_width(paint, map->total, type.size)),
		    map->total, type);
	int star = row.height * 3 / 4;
	paint_shape(paint,
		    rect_around(rect_centre(rect_cut(&row, DIR_RIGHT, row.height)), star, star),
		    trace_gold_star, 0, star_colour(palette));
	type.align = ALIGN_LEFT;
	paint_label(paint, row, map->title, type);
}

/* The chosen garden's name and figures, its preview and the buttons. */
static void paint_details(struct paint *paint, struct rect room, bool is_wide)
{
	const struct view_panel *panel = &paint->view->panel;
	struct rect buttons = rect_cut(&room, DIR_DOWN,
				       is_wide ? px(paint, ROW_HEIGHT) * panel->item_count
					       : max_int(px(paint, ROW_HEIGHT), room.height / 4));
	int height =
		px(paint, is_wide ? TITLE_HEIGHT + 2 * LINE_HEIGHT : NAME_HEIGHT + LINE_HEIGHT);
	bool has_preview = room.height - (is_wide ? height : 0) >= px(paint, PREVIEW_MIN);
	struct rect words = is_wide	  ? rect_cut(&room, DIR_UP, height)
			    : has_preview ? rect_cut(&room, DIR_RIGHT, room.width * 3 / 5)
					  : room;
	words = rect_around(rect_centre(words), words.width,
			    min_int(words.height, px(paint, TITLE_HEIGHT + 2 * LINE_HEIGHT)));
	paint_label(
		paint,
		rect_cut(&words, DIR_UP, min_int(words.height * 3 / 5, px(paint, TITLE_HEIGHT))),
		panel->heading,
		(struct type){px(paint, NAME_HEIGHT) * 55 / 100, paint->palette->text,
			      ALIGN_CENTRE});
	paint_label(paint, words, panel->lines[0],
		    (struct type){px(paint, LINE_HEIGHT) / 2, paint->palette->muted, ALIGN_CENTRE});
	if (paint->view->board.game && has_preview)
		paint_preview(paint, rect_inset(room, 0, px(paint, GUTTER / 2)));
	if (is_wide)
		paint_items(paint, buttons);
	else
		paint_items_across(paint, buttons, 0);
}

void paint_map(struct paint *paint)
{
	int gutter = px(paint, GUTTER);
	bool is_wide = rect_is_wide(paint->area);
	struct rect room = rect_inset(paint->area, gutter, gutter / 2);
	room = rect_around(rect_centre(room), min_int(room.width, px(paint, MAP_WIDTH_MAX)),
			   room.height);
	paint_lawn(paint);
	if (hint_count(paint->view))
		paint_hints(paint, rect_cut(&room, DIR_DOWN, px(paint, FOOTER_HEIGHT)));
	int least = px(paint, NAME_HEIGHT + LINE_HEIGHT + ROW_HEIGHT);
	paint_details(paint,
		      is_wide ? rect_cut(&room, DIR_RIGHT, room.width * 35 / 100)
			      : rect_cut(&room, DIR_DOWN,
					 max_int(least, room.height - room.width * 6 / 5)),
		      is_wide);
	rect_cut(&room, is_wide ? DIR_RIGHT : DIR_DOWN, is_wide ? gutter * 3 / 2 : gutter / 2);
	paint_title_row(paint, rect_cut(&room, DIR_UP, px(paint, TITLE_HEIGHT)));

	struct map_layout layout;
	lay_out(&layout, paint, room);
	for (int world = 0; world < MAP_WORLDS; world++)
		paint_world(paint, &layout, world);
	for (int garden = 1; garden < CAMPAIGN_LEVELS; garden++)
		paint_way(paint, &layout, garden);
	for (int garden = 1; garden <= CAMPAIGN_LEVELS; garden++)
		paint_garden(paint, &layout, garden);
	if (paint->view->board.won_at)
		paint_confetti(paint);
}
