/* FORM_TITLE: the logo in a garden, and the menu. */
#include "board.h"
#include "parts.h"

/* The logo's measures, in tenths of its snake's cell. */
enum { LOGO_WIDTH = 150, LOGO_HEIGHT = 50, LETTER_SIZE = 21, BASELINE = 9, S_HALF_WIDTH = 15 };
/* In points. */
enum { MENU_WIDTH = 620, LOGO_WIDTH_MAX = 1080, LOOK_HEIGHT_MAX = 600 };
enum { MINOR_HEIGHT = 88, ROOMY_MINOR_HEIGHT = 120, MINOR_WIDTH = 1040 };
enum { ENTRANCE_MS = 800 };

static void paint_word(struct paint *paint, struct point start, const char *word, int size)
{
	const struct palette *palette = paint->palette;
	scene_text(paint->scene, (struct point){start.x, start.y + 1 + size / 18}, word, size,
		   colour_mix(palette->backdrop, palette->accent, 140));
	scene_text(paint->scene, start, word, size, palette->text);
}

/* "kmsnake", with a snake for its S. */
void paint_logo(struct paint *paint, struct rect room, int shown)
{
	int cell = min_int(room.width * 10 / LOGO_WIDTH, (room.height + 1) * 10 / LOGO_HEIGHT);
	int size = cell * LETTER_SIZE / 10, half = cell * S_HALF_WIDTH / 10;
	struct point middle = rect_centre(room);
	middle.x += (cell * LOGO_SNAKE_MIDDLE / 10 - half -
		     scene_text_width(paint->scene, "nake", size)) /
		    2;
	int baseline = middle.y + cell * BASELINE / 10;
	paint_word(paint,
		   (struct point){middle.x - half - scene_text_width(paint->scene, "km", size),
				  baseline},
		   "km", size);
	paint_word(paint, (struct point){middle.x + half, baseline}, "nake", size);

	struct mascot mascot = {snake_look_of(paint, 0, 0), shown};
	struct rect place =
		rect_around(middle, cell * LOGO_SNAKE_WIDTH / 10, cell * LOGO_HEIGHT / 10);
	place.x = middle.x - cell * LOGO_SNAKE_MIDDLE / 10;
	struct sprite snake = SPRITE(draw_logo_snake, mascot);
	snake.fleeting = true;
	scene_sprite(paint->scene, place, snake);

	struct food_art apple = {paint->view->theme, 0};
	struct rect spot =
		rect_around((struct point){middle.x + cell * 39 / 10, middle.y - cell * 17 / 10},
			    cell * 6 / 5, cell * 6 / 5);
	scene_sprite(paint->scene, rect_spanning(spot, FOOD_SPAN), SPRITE(draw_fruit, apple));
}

void paint_title(struct paint *paint)
{
	int gutter = px(paint, GUTTER);
	struct rect room = rect_inset(paint->area, gutter * 3 / 2, gutter / 2), logo, menu;
	struct rect footer =
		rect_cut(&room, DIR_DOWN, hint_count(paint->view) ? px(paint, FOOTER_HEIGHT) : 0);
	/* With no hints it is worked by touch, and the small buttons take some of their room. */
	bool is_roomy = !rect_is_wide(paint->area) || !footer.height;
	struct rect minor =
		rect_cut(&room, DIR_DOWN, px(paint, is_roomy ? ROOMY_MINOR_HEIGHT : MINOR_HEIGHT));
	minor = rect_around(rect_centre(minor), min_int(minor.width, px(paint, MINOR_WIDTH)),
			    minor.height);
	if (rect_is_wide(paint->area)) {
		int width =
			min_int(room.width, px(paint, LOGO_WIDTH_MAX + MENU_WIDTH + 4 * GUTTER));
		logo = rect_around(rect_centre(room), width, room.height);
		menu = rect_cut(&logo, DIR_RIGHT, min_int(px(paint, MENU_WIDTH), width * 9 / 20));
		rect_cut(&logo, DIR_RIGHT, width / 20);
	} else {
		logo = rect_cut(&room, DIR_UP, room.height / 3);
		rect_cut(&logo, DIR_UP, logo.height / (has_look(paint->view) ? 8 : 3));
		rect_cut(&logo, DIR_DOWN, has_look(paint->view) ? gutter : 0);
		rect_cut(&room, DIR_DOWN, (room.height - items_height(paint)) * 2 / 3);
		menu = rect_around(rect_centre(room), room.width * 7 / 8, room.height);
	}
	int width = min_int(logo.width, logo.height * LOGO_WIDTH / LOGO_HEIGHT);
	int height = heading_height(paint, menu.width) + items_height(paint);
	struct look_layout look = {0};
	if (has_look(paint->view))
		look = look_lay_out(paint,
				    rect_around(rect_centre(logo), logo.width,
						min_int(logo.height, px(paint, LOOK_HEIGHT_MAX))));
	logo = has_look(paint->view)
		       ? look.whole
		       : rect_around(rect_centre(logo), width, width * LOGO_HEIGHT / LOGO_WIDTH);
	menu = rect_around(rect_centre(menu), menu.width, min_int(menu.height, height));

	paint_lawn(paint);
	const struct rect taken[] = {logo, menu, minor, paint_hints(paint, footer)};
	paint_scenery(paint, taken, COUNT_OF(taken));
	if (has_look(paint->view))
		paint_look(paint, &look);
	else
		paint_logo(paint, logo,
			   UNIT / 2 +
				   ease_out(paint_phase(paint, paint->view->since, ENTRANCE_MS)) /
					   2);
	paint_heading(paint, &menu);
	paint_items(paint, menu);
	paint_minor_items(paint, minor);
}
