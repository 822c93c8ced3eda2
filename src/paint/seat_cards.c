/* The cards that show a player. Each suits itself to the shape that it is given. */
#include "board.h"
#include "parts.h"

#include "base/text.h"

#include <string.h>

enum { NUMBER_SIZE = 16 };

void paint_swatch(struct paint *paint, struct rect room, int index, bool faded)
{
	int width = min_int(room.width, room.height * SWATCH_WIDTH / SWATCH_HEIGHT);
	struct mascot mascot = {snake_look_of(paint, index, faded ? GHOST_FULL : 0), UNIT};
	scene_sprite(paint->scene,
		     rect_around(rect_centre(room), width, width * SWATCH_HEIGHT / SWATCH_WIDTH),
		     SPRITE(draw_swatch, mascot));
}

static struct rect take_square(struct rect *room, enum direction side, int length)
{
	return rect_around(rect_centre(rect_cut(room, side, length)), length, length);
}

/* It takes the width that it needs, and is left out if there is less. */
static void take_number(struct paint *paint, struct rect *room, int number, struct type type)
{
	char text[NUMBER_SIZE];
	TEXT_SET(text, "%d", number);
	int width = text_width(paint, text, type.size) + 1;
	if (width <= room->width)
		paint_label(paint, rect_cut(room, DIR_LEFT, width), text, type);
}

static void paint_item(struct paint *paint, struct rect place, enum item_kind kind)
{
	paint_food(paint, place, kind, 0);
}

static void paint_points_icon(struct paint *paint, struct rect place)
{
	if (paint->view->target)
		paint_shape(paint, place, trace_gold_star, 0, star_colour(paint->palette));
	else
		paint_item(paint, place, ITEM_FOOD);
}

void paint_points(struct paint *paint, struct rect room, int points, colour ink)
{
	char number[NUMBER_SIZE];
	TEXT_SET(number, "%d", points);
	struct type type = {
		min_int(room.height * 3 / 5, room.width * 2 / (3 + 2 * (int)strlen(number))), ink,
		ALIGN_RIGHT};
	int icon = type.size * 5 / 4, width = text_width(paint, number, type.size) + icon * 5 / 4;
	room = rect_around(rect_centre(room), min_int(width + 1, room.width), room.height);
	paint_points_icon(paint, take_square(&room, DIR_LEFT, icon));
	paint_label(paint, room, number, type);
}

/* A piece for each point up to the target. This round's are the brightest. */
static void paint_progress(struct paint *paint, struct rect bar, int index)
{
	const struct view_seat *seat = &paint->view->seats[index];
	const struct palette *palette = paint->palette;
	int count = max_int(paint->view->target, seat->points);
	for (int i = 0; paint->view->target && i < count; i++)
		scene_box(paint->scene, rect_column(bar, i, count, max_int(bar.height / 3, 1)),
			  bar.height / 2,
			  i >= seat->points ? colour_mix(palette->card, palette->muted, 70)
			  : i >= seat->points - seat->earned ? palette->text
							     : star_colour(palette));
}

/* In a row from the right of `room`, which they are taken off. */
static void paint_shields(struct paint *paint, struct rect *room, int count, int side)
{
	for (int i = 0; i < count; i++)
		paint_item(paint, take_square(room, DIR_RIGHT, side), ITEM_SHIELD);
}

static colour detail_ink(const struct paint *paint, const struct view_seat *seat)
{
	return seat->is_longest || seat->ready ? paint->palette->accent : paint->palette->muted;
}

/* The points in the middle, and this round's beside them. */
static void paint_standing(struct paint *paint, struct rect room, int index, int unit)
{
	const struct view_seat *seat = &paint->view->seats[index];
	char earned[NUMBER_SIZE];
	TEXT_SET(earned, "+%d", seat->earned);
	if (paint->view->target)
		paint_progress(paint, rect_cut(&room, DIR_DOWN, unit / 3), index);
	room = rect_around(rect_centre(room), min_int(room.width, 6 * unit), room.height);
	struct rect side = room;
	if (seat->earned)
		paint_label(paint, rect_cut(&side, DIR_RIGHT, room.width / 4), earned,
			    (struct type){unit * 2 / 3, paint->palette->accent, ALIGN_LEFT});
	paint_points(paint, rect_inset(room, room.width / 4, 0), seat->points,
		     paint->palette->text);
}

static void paint_page_seat(struct paint *paint, struct rect room, int index)
{
	const struct view_seat *seat = &paint->view->seats[index];
	const struct palette *palette = paint->palette;
	bool has_points = paint->view->seating == SEATING_STANDINGS;
	int unit = room.height * 2 / (has_points ? 11 : 7);
	struct rect picture = rect_cut(&room, DIR_UP, unit * 3 / 2);
	paint_shields(paint, &picture, has_points ? 0 : seat->shields,
		      min_int(unit, picture.width / 6));
	if (seat->taken)
		paint_swatch(paint, picture, index, false);
	else
		paint_label(paint, picture, "+",
			    (struct type){unit * 5 / 4, palette->muted, ALIGN_CENTRE});
	paint_label(paint, rect_cut(&room, DIR_UP, unit * 11 / 10), seat->name,
		    (struct type){unit * 3 / 4, palette->text, ALIGN_CENTRE});
	paint_label(paint, rect_cut(&room, DIR_UP, unit * 9 / 10), seat->detail,
		    (struct type){unit * 5 / 8, seat->ready ? palette->accent : palette->muted,
				  ALIGN_CENTRE});
	if (has_points)
		paint_standing(paint, room, index, unit);
}

static void paint_stage_seat(struct paint *paint, struct rect room, int index)
{
	const struct view_seat *seat = &paint->view->seats[index];
	const struct palette *palette = paint->palette;
	colour ink = seat->out ? palette->muted : palette->text;
	if (room.width < room.height * 5 / 2)
		paint_swatch(paint, rect_cut(&room, DIR_UP, room.height / 3), index, seat->out);
	if (paint->view->target)
		paint_progress(paint, rect_cut(&room, DIR_DOWN, max_int(room.height / 10, 2)),
			       index);
	struct rect name = rect_cut(&room, DIR_UP, room.height * 3 / 5);
	paint_points(paint, rect_cut(&name, DIR_RIGHT, name.width / 2), seat->points,
		     palette->text);
	paint_label(paint, name, seat->name, (struct type){name.height / 2, ink, ALIGN_LEFT});
	paint_shields(paint, &room, seat->shields, min_int(room.height * 3 / 4, room.width / 10));
	paint_label(paint, room, seat->detail,
		    (struct type){room.height * 3 / 5, detail_ink(paint, seat), ALIGN_LEFT});
}

void paint_seat(struct paint *paint, struct rect place, int position)
{
	int index = view_seat_at(paint->view, position);
	const struct view_seat *seat = &paint->view->seats[index];
	const struct palette *palette = paint->palette;
	bool is_on_stage = paint->view->form == FORM_STAGE;
	int stripe = px(paint, 8), rim = seat->ready ? px(paint, 6) : 0;
	colour tint = seat->taken && !(seat->out && is_on_stage) ? paint_skin(paint, index)->body
								 : palette->button;
	struct rect room = place, foot = place;
	scene_box(paint->scene, rim ? place : rect_cut(&foot, DIR_DOWN, place.height * 3 / 4),
		  slab_radius(paint, place), tint);
	room.height -= stripe;
	scene_box(paint->scene, rect_inset(room, rim, rim), slab_radius(paint, place),
		  palette->card);
	int padding = min_int(room.height, room.width) / 12;
	room = rect_inset(room, padding * 3 / 2, padding);
	(is_on_stage ? paint_stage_seat : paint_page_seat)(paint, room, index);
}

/* Where the name would be wider than `most`, the seat's number stands for it. */
static void paint_name_tag(struct paint *paint, struct rect *room, int index, colour tint, int most)
{
	char name[VIEW_WORD_SIZE];
	struct type type = {room->height * 2 / 5, ink_on(paint->palette, tint), ALIGN_CENTRE};
	int padding = type.size * 2 / 3;
	TEXT_SET(name, "%s", paint->view->seats[index].name);
	if (text_width(paint, name, type.size) > most)
		TEXT_SET(name, "%d", index + 1);
	int width = text_width(paint, name, type.size);
	if (width > room->width)
		return;
	struct rect tag = rect_cut(room, DIR_LEFT, min_int(width + padding, room->width));
	tag = rect_inset(tag, 0, room->height / 8);
	scene_box(paint->scene, tag, tag.height / 3, tint);
	paint_label(paint, tag, name, type);
}

static void draw_length(const struct canvas *canvas, const void *recipe)
{
	static const struct vec spine[] = {
		{-0.42F, 0.2F}, {-0.2F, -0.14F}, {0.04F, 0.2F}, {0.28F, -0.1F}};
	const struct icon *icon = recipe;
	for (int i = 1; i < COUNT_OF(spine); i++)
		canvas_bar(canvas, spine[i - 1], spine[i], 0.08F);
	canvas_circle(canvas, spine[COUNT_OF(spine) - 1], 0.18F);
	canvas_fill(canvas, icon->paint);
}

/* The name on the snake's colour and the points; then its length, or whom it ran into. */
void paint_strip_seat(struct paint *paint, struct rect room, int position)
{
	int index = view_seat_at(paint->view, position);
	const struct view_seat *seat = &paint->view->seats[index];
	const struct palette *palette = paint->palette;
	int icon = min_int(room.height * 3 / 5, room.width / 9), gap = icon / 3;
	struct type type = {min_int(room.height / 2, icon), palette->text, ALIGN_LEFT};
	paint_name_tag(paint, &room, index,
		       seat->out ? palette->button : paint_skin(paint, index)->body,
		       room.width / 3);
	rect_cut(&room, DIR_LEFT, gap);
	paint_points_icon(paint, take_square(&room, DIR_LEFT, icon));
	take_number(paint, &room, seat->points, type);
	rect_cut(&room, DIR_LEFT, gap);
	struct rect place = take_square(&room, DIR_LEFT, icon);
	if (seat->out) {
		paint_icon(paint, place, draw_impact,
			   (struct icon){palette->food, palette->food, 0});
		if (seat->hit != NOBODY)
			paint_name_tag(paint, &room, seat->hit, paint_skin(paint, seat->hit)->body,
				       room.width);
		return;
	}
	type = (struct type){type.size * 4 / 5, detail_ink(paint, seat), ALIGN_LEFT};
	paint_icon(paint, place, draw_length, (struct icon){type.ink, 0, 0});
	take_number(paint, &room, seat->length, type);
	for (int i = 0; i < seat->shields && room.width >= icon; i++)
		paint_item(paint, take_square(&room, DIR_LEFT, icon), ITEM_SHIELD);
}
