/* The cards that show a player. Each suits itself to the shape that it is given. */
#include "parts.h"

static void paint_swatch(struct paint *paint, struct rect room, int index, bool faded)
{
	int width = min_int(room.width, room.height * SWATCH_WIDTH / SWATCH_HEIGHT);
	struct mascot mascot = {snake_look_of(paint, index, faded ? GHOST_FULL : 0), UNIT};
	scene_sprite(paint->scene,
		     rect_around(rect_centre(room), width, width * SWATCH_HEIGHT / SWATCH_WIDTH),
		     SPRITE(draw_swatch, mascot));
}

static void paint_wins(struct paint *paint, struct rect room, int wins)
{
	const struct palette *palette = paint->palette;
	int side = min_int(room.height, room.width / VIEW_ROUNDS_TO_WIN);
	struct rect row = rect_around(rect_centre(room), side * VIEW_ROUNDS_TO_WIN, side);
	colour unwon = colour_mix(palette->card, palette->muted, 70);
	for (int i = 0; i < VIEW_ROUNDS_TO_WIN; i++)
		paint_icon(paint, rect_column(row, i, VIEW_ROUNDS_TO_WIN, 0), draw_star,
			   (struct icon){i < wins ? star_colour(palette) : unwon, 0, 0});
}

static void paint_lobby_seat(struct paint *paint, struct rect room, int index)
{
	const struct view_seat *seat = &paint->view->seats[index];
	const struct palette *palette = paint->palette;
	int unit = room.height / 4;
	struct rect picture = rect_cut(&room, DIR_UP, unit * 2);
	if (seat->taken)
		paint_swatch(paint, picture, index, false);
	else
		paint_label(paint, picture, "+",
			    (struct type){unit * 3 / 2, palette->muted, ALIGN_CENTRE});
	paint_label(paint, rect_cut(&room, DIR_UP, unit * 11 / 10), seat->name,
		    (struct type){unit * 2 / 3, palette->text, ALIGN_CENTRE});
	paint_label(paint, room, seat->detail,
		    (struct type){unit / 2, palette->muted, ALIGN_CENTRE});
}

void paint_seat(struct paint *paint, struct rect place, int index)
{
	const struct view_seat *seat = &paint->view->seats[index];
	const struct palette *palette = paint->palette;
	int stripe = px(paint, 8);
	colour tint = seat->taken && !seat->out ? palette->skins[index].body : palette->button;
	struct rect room = place, foot = place;
	scene_box(paint->scene, rect_cut(&foot, DIR_DOWN, place.height * 3 / 4),
		  slab_radius(paint, place), tint);
	room.height -= stripe;
	scene_box(paint->scene, room, slab_radius(paint, place), palette->card);
	int padding = min_int(room.height, room.width) / 12;
	room = rect_inset(room, padding * 3 / 2, padding);
	if (paint->view->form != FORM_STAGE) {
		paint_lobby_seat(paint, room, index);
		return;
	}
	struct rect picture, wins;
	if (room.width > room.height * 5 / 2) {
		struct rect side = rect_cut(&room, DIR_LEFT, room.width * 2 / 5);
		picture = rect_cut(&side, DIR_UP, side.height * 3 / 5);
		wins = side;
		rect_cut(&room, DIR_LEFT, padding);
	} else {
		picture = rect_cut(&room, DIR_UP, room.height * 2 / 5);
		wins = rect_cut(&room, DIR_DOWN, room.height * 2 / 5);
	}
	paint_swatch(paint, picture, index, seat->out);
	paint_wins(paint, wins, seat->wins);
	struct type type = {min_int(room.height * 3 / 5, room.width / 6),
			    seat->out ? palette->muted : palette->text, ALIGN_RIGHT};
	int width = min_int(text_width(paint, seat->detail, type.size), room.width / 2);
	paint_label(paint, rect_cut(&room, DIR_RIGHT, width), seat->detail, type);
	rect_cut(&room, DIR_RIGHT, padding);
	paint_label(paint, room, seat->name, (struct type){type.size, palette->muted, ALIGN_LEFT});
}

/* The name on the snake's colour, then the rounds won and the score. */
void paint_strip_seat(struct paint *paint, struct rect room, int index)
{
	const struct palette *palette = paint->palette;
	const struct view_seat *seat = &paint->view->seats[index];
	colour tint = seat->out ? palette->button : palette->skins[index].body;
	struct type name = {room.height * 2 / 5, ink_on(palette, tint), ALIGN_CENTRE};
	int width = min_int(text_width(paint, seat->name, name.size) + name.size, room.width / 2);
	struct rect tag = rect_inset(rect_cut(&room, DIR_LEFT, width), 0, room.height / 8);
	scene_box(paint->scene, tag, tag.height / 3, tint);
	paint_label(paint, tag, seat->name, name);
	rect_cut(&room, DIR_LEFT, room.height / 8);
	paint_wins(paint, rect_cut(&room, DIR_LEFT, min_int(room.height * 3 / 2, room.width / 2)),
		   seat->wins);
	rect_cut(&room, DIR_LEFT, room.height / 8);
	paint_label(paint, room, seat->detail,
		    (struct type){room.height / 2, seat->out ? palette->muted : palette->text,
				  ALIGN_LEFT});
}
