/* The end of a match: each snake on a step as high as its place. */
#include "parts.h"

#include "base/text.h"

enum { RISE_MS = 450, STAGGER_MS = 150, STEP_TINT = 44, STEP_WIDTH_MAX = 300 /* points */ };

/* The winner in the middle; but two teams stand one beside the other. */
static void line_up(const struct view *view, int order[SNAKES_MAX])
{
	int count = 0, winners = 0;
	for (int place = 0; place < view->seat_count; place++)
		for (int i = 0; i < view->seat_count; i++)
			if (view->seats[view_seat_at(view, i)].place == place) {
				order[count++] = view_seat_at(view, i);
				winners += !place;
			}
	if (winners == 1 && count > 2) {
		int first = order[0];
		order[0] = order[1];
		order[1] = first;
	}
}

static void paint_step(struct paint *paint, struct rect room, int index, int last_place)
{
	const struct view_seat *seat = &paint->view->seats[index];
	const struct palette *palette = paint->palette;
	int unit = min_int(room.height / 9, room.width * 2 / 5);
	int risen = ease_out(paint_phase(
		paint, paint->view->since + (last_place - seat->place) * STAGGER_MS * MILLISECOND,
		RISE_MS));
	int least = unit * 3, rise = (room.height - least - 2 * unit) * (last_place - seat->place) /
				     max_int(last_place, 1);
	struct rect step = rect_cut(&room, DIR_DOWN, least + rise * risen / UNIT);
	colour tint = paint_skin(paint, index)->body;
	colour stone = colour_mix(palette->button, tint, palette->is_monochrome ? 0 : STEP_TINT);
	struct rect face = rect_inset(paint_slab(paint, step, stone), unit / 6, unit / 6);
	char place[8];
	TEXT_SET(place, "%d", seat->place + 1);
	paint_swatch(paint, rect_cut(&room, DIR_DOWN, min_int(unit, room.width * 3 / 10)), index,
		     false);
	paint_label(paint, rect_cut(&room, DIR_DOWN, unit), seat->name,
		    (struct type){unit / 2, palette->text, ALIGN_CENTRE});
	struct rect medal = rect_around(rect_centre(rect_cut(&face, DIR_UP, unit * 3 / 2)),
					unit * 5 / 4, unit * 5 / 4);
	scene_box(paint->scene, medal, medal.height / 2, tint);
	paint_label(paint, medal, place,
		    (struct type){unit * 2 / 3, ink_on(palette, tint), ALIGN_CENTRE});
	paint_points(paint, rect_cut(&face, DIR_UP, unit), seat->points, palette->text);
	/* What the step has over the lowest holds the winner's cup. */
	int cup = min_int(face.width * 4 / 5, rise * 3 / 4);
	if (!seat->place && risen == UNIT)
		paint_emblem(paint, rect_around(rect_centre(face), cup, cup),
			     (struct view_emblem){EMBLEM_CUP, 0}, 0);
}

void paint_podium(struct paint *paint, struct rect room)
{
	int count = paint->view->seat_count, order[SNAKES_MAX] = {0};
	line_up(paint->view, order);
	room = rect_around(rect_centre(room),
			   min_int(room.width, count * px(paint, STEP_WIDTH_MAX)), room.height);
	for (int i = 0; i < count; i++)
		paint_step(paint, rect_column(room, i, count, px(paint, GUTTER / 2)), order[i],
			   paint->view->seats[order[count - 1]].place);
}
