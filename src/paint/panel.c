/* The panel's words, and the card that carries the panel over a board. */
#include "clearance.h"
#include "parts.h"

/* In points. */
enum {
	HEADING_HEIGHT = 104,
	AWARD_HEIGHT = 110,
	PAD_HEIGHT = 220,
	LINE_TEXT = 26,
	CARD_WIDTH = 600,
	PADDING = 36,
	BUTTON_WIDTH = 120,
	FINGER = 90
};
enum { LINE_WRAPS = 2, ENTRANCE_MS = 200, ZOOM_MIN = 50, PROMPT_ZOOM_MIN = 80, DOCKED_WRAPS = 10 };

static int title_height(const struct paint *paint)
{
	return min_int(px(paint, HEADING_HEIGHT), paint->area.height / 9);
}

static int title_size(const struct paint *paint)
{
	return title_height(paint) * 54 / 100;
}

static int line_height(const struct paint *paint, int width, int index)
{
	return paragraph_height(paint, width, paint->view->panel.lines[index], px(paint, LINE_TEXT),
				LINE_WRAPS);
}

static int award_height(const struct paint *paint)
{
	enum emblem_kind kind = paint->view->panel.award.kind;
	if (kind == EMBLEM_PAD)
		return min_int(px(paint, PAD_HEIGHT), paint->area.height / 4);
	return kind ? px(paint, AWARD_HEIGHT) : 0;
}

int heading_height(const struct paint *paint, int width)
{
	int lines = 0;
	for (int i = 0; i < VIEW_LINES_MAX; i++)
		lines += line_height(paint, width, i);
	return (paint->view->panel.heading[0] ? title_height(paint) : 0) + award_height(paint) +
	       lines + (lines ? px(paint, 14) : 0);
}

void paint_heading(struct paint *paint, struct rect *room)
{
	const struct view_panel *panel = &paint->view->panel;
	struct rect words = rect_cut(room, DIR_UP, heading_height(paint, room->width));
	struct rect title = rect_cut(&words, DIR_UP, panel->heading[0] ? title_height(paint) : 0);
	/* A notice takes its place, or the edges of its letters would show around that. */
	bool is_covered = paint->view->form == FORM_PAGE && notice_overlaps(paint, title);
	if (panel->heading[0] && !is_covered)
		paint_label(paint, title, panel->heading,
			    (struct type){title_size(paint), paint->palette->text, ALIGN_CENTRE});
	paint_emblem(paint, rect_cut(&words, DIR_UP, award_height(paint)), panel->award,
		     paint->view->since);
	for (int i = 0; i < VIEW_LINES_MAX; i++)
		paint_paragraph(
			paint, rect_cut(&words, DIR_UP, line_height(paint, words.width, i)),
			panel->lines[i],
			(struct type){px(paint, LINE_TEXT), paint->palette->muted, ALIGN_CENTRE});
}

static int footer_height(const struct paint *paint)
{
	return paint->hints_in_panel && hint_count(paint->view) ? px(paint, FOOTER_HEIGHT) : 0;
}

/* A card with only words is no wider than they are. */
static struct point card_size(const struct paint *paint)
{
	const struct view_panel *panel = &paint->view->panel;
	int footer = footer_height(paint), padding = px(paint, PADDING);
	int width = px(paint, footer ? CARD_WIDTH + 2 * PADDING : CARD_WIDTH);
	int words = text_width(paint, panel->heading, title_size(paint));
	for (int i = 0; i < VIEW_LINES_MAX; i++)
		words = max_int(words, text_width(paint, panel->lines[i], px(paint, LINE_TEXT)));
	if (!footer && !panel->item_count)
		width = min_int(width, words + 2 * padding);
	return (struct point){width, heading_height(paint, width - 2 * padding) +
					     items_height(paint) + footer + padding * 3 / 2};
}

static void paint_card_ground(struct paint *paint, struct rect card)
{
	const struct palette *palette = paint->palette;
	int radius = px(paint, 40), rim = px(paint, 4);
	struct rect outer = rect_inset(card, -rim, -rim), under = rect_moved(outer, 0, 3 * rim);
	scene_box(paint->scene, rect_cut(&under, DIR_DOWN, 3 * radius), radius + rim,
		  colour_fade(palette->shade, 80));
	scene_box(paint->scene, outer, radius + rim,
		  colour_mix(palette->card, palette->muted, 110));
	scene_box(paint->scene, card, radius, palette->card);
}

bool paint_panel(struct paint *paint, const struct clearance *clearance)
{
	struct placing placing = clearance_place(clearance, paint, card_size,
						 clearance->is_strict ? PROMPT_ZOOM_MIN : ZOOM_MIN);
	if (rect_is_empty(placing.card) && clearance->is_strict)
		return false;
	int scale = paint->scale;
	paint->scale = scale * placing.zoom / 100;
	int to_go = UNIT - ease_out(paint_phase(paint, paint->view->since, ENTRANCE_MS));
	struct rect card = rect_moved(rect_is_empty(placing.card) ? clearance->room : placing.card,
				      0, px(paint, GUTTER) * to_go / UNIT);
	paint_card_ground(paint, card);

	struct rect room = rect_inset(card, px(paint, PADDING), px(paint, PADDING) * 3 / 4);
	struct rect footer = rect_cut(&room, DIR_DOWN, footer_height(paint));
	paint_heading(paint, &room);
	paint_items(paint, room);
	if (footer.height)
		paint_hints(paint, rect_inset(footer, -px(paint, PADDING) / 2, 0));
	paint->scale = scale;
	return true;
}

/* In the place of the scores it has a notice's colours, so that it is not taken for a button. */
static const char *docked_heading(const struct view *view)
{
	return view->countdown[0] ? view->countdown : view->panel.heading;
}

void paint_panel_in_column(struct paint *paint, struct rect *column)
{
	const struct palette *palette = paint->palette;
	const char *line = paint->view->panel.lines[0];
	int padding = px(paint, GUTTER / 2);
	int size = paragraph_size(paint, column->width - 2 * padding, line, px(paint, LINE_TEXT));
	int words = paragraph_height(paint, column->width - 2 * padding, line, size, DOCKED_WRAPS);
	struct rect card = rect_cut(column, DIR_UP, title_height(paint) + words + 3 * padding);
	struct rect room = rect_inset(paint_slab(paint, card, palette->text), padding, padding / 2);
	const char *heading = docked_heading(paint->view);
	int full = max_int(text_width(paint, heading, title_size(paint)), 1);
	int fitting = min_int(title_size(paint), title_size(paint) * room.width * 5 / 4 / full);
	paint_label(paint, rect_cut(&room, DIR_UP, title_height(paint)), heading,
		    (struct type){fitting, palette->backdrop, ALIGN_CENTRE});
	paint_paragraph(paint, room, line, (struct type){size, palette->backdrop, ALIGN_CENTRE});
	rect_cut(column, DIR_UP, padding);
	paint_items(paint, rect_cut(column, DIR_UP, items_height(paint)));
}

/* Returns what they leave of `row`. */
static struct rect paint_docked_buttons(struct paint *paint, struct rect row)
{
	const struct view_panel *panel = &paint->view->panel;
	int width = max_int(px(paint, BUTTON_WIDTH),
			    clamp_int(row.height, row.width / 7, row.width / 5)),
	    size = px(paint, LINE_TEXT);
	for (int i = 0; i < panel->item_count; i++)
		width = max_int(width,
				text_width(paint, panel->items[i].label, size * 3 / 4) + size);
	bool is_tall = row.height >= 2 * px(paint, FINGER);
	paint_items_across(paint,
			   is_tall ? rect_cut(&row, DIR_DOWN, row.height / 2)
				   : rect_cut(&row, DIR_RIGHT, panel->item_count * width),
			   px(paint, FINGER));
	rect_cut(&row, is_tall ? DIR_DOWN : DIR_RIGHT,
		 px(paint, is_tall ? GUTTER / 3 : GUTTER / 6));
	return row;
}

/* The heading stands beside the line, or else above it, or else gives way. */
void paint_panel_in_row(struct paint *paint, struct rect row)
{
	const char *heading = docked_heading(paint->view), *line = paint->view->panel.lines[0];
	if (paint->view->panel.item_count)
		row = paint_docked_buttons(paint, row);
	scene_box(paint->scene, row, slab_radius(paint, row), paint->palette->text);
	struct type title = {min_int(row.height * 3 / 5, line[0] ? title_size(paint) : row.height),
			     paint->palette->backdrop, ALIGN_CENTRE};
	struct type type = {min_int(row.height / 2, px(paint, LINE_TEXT + 4)), title.ink,
			    ALIGN_CENTRE};
	int line_width = text_width(paint, line, type.size);
	int width = text_width(paint, heading, title.size) + 2 * title.size;
	row = rect_inset(row, type.size / 2, 0);
	if (width + line_width <= row.width) {
		row = rect_around(rect_centre(row), width + line_width, row.height);
		paint_label(paint, rect_cut(&row, DIR_LEFT, width), heading, title);
	} else if (row.height >= 4 * type.size) {
		title.size = clamp_int(row.height / 4, type.size, title.size);
		row = rect_around(rect_centre(row), row.width,
				  min_int(row.height, 2 * (title.size + type.size)));
		paint_label(paint, rect_cut(&row, DIR_UP, 2 * title.size), heading, title);
	}
	paint_label(paint, row, line, type);
}
