#include "seats.h"

#include "base/text.h"

static const char shield_marks[SHIELDS_MAX + 1] = ")))";

static void format_points(const struct view *view, const struct view_seat *seat,
			  char text[VIEW_WORD_SIZE])
{
	text_format(text, VIEW_WORD_SIZE, view->target ? "%d/%d" : "%d", seat->points,
		    view->target);
}

void text_seat_card(const struct view *view, const struct view_seat *seat, bool with_names,
		    char text[VIEW_TEXT_SIZE])
{
	char points[VIEW_WORD_SIZE];
	format_points(view, seat, points);
	text_format(text, VIEW_TEXT_SIZE, " %s", with_names ? seat->name : "");
	const char *gap = with_names ? " " : "";
	if (seat->out)
		text_format(text, VIEW_TEXT_SIZE, "%s%s%s ×%s ", text, gap, points,
			    seat->hit == NOBODY || !with_names ? "" : view->seats[seat->hit].name);
	else
		text_format(text, VIEW_TEXT_SIZE, "%s%s%s ~%d%.*s ", text, gap, points,
			    seat->length, seat->shields, shield_marks);
}

void text_seat_line(const struct view *view, const struct view_seat *seat,
		    char left[VIEW_TEXT_SIZE], char right[VIEW_TEXT_SIZE])
{
	char points[VIEW_WORD_SIZE];
	format_points(view, seat, points);
	if (view->seating == SEATING_PODIUM) {
		text_format(left, VIEW_TEXT_SIZE, "%d. %s", seat->place + 1, seat->name);
		text_format(right, VIEW_TEXT_SIZE, "%d", seat->points);
	} else if (view->seating == SEATING_STANDINGS) {
		text_format(left, VIEW_TEXT_SIZE, "%s: %s", seat->name, seat->detail);
		text_format(right, VIEW_TEXT_SIZE, seat->earned ? "%+d  %s" : "%.0d%s",
			    seat->earned, points);
	} else {
		text_format(left, VIEW_TEXT_SIZE, "%s %.*s", seat->name, seat->shields,
			    shield_marks);
		text_copy(right, VIEW_TEXT_SIZE, seat->detail);
	}
}
