#include "versus_view.h"

#include "base/text.h"

void versus_view_cards(const struct match *match, struct view *view)
{
	const struct seats *seats = match_seats(match);
	view->seat_count = seats->count;
	for (int i = 0; i < seats->count; i++) {
		struct view_seat *seat = &view->seats[i];
		text_copy(seat->name, sizeof(seat->name), seats_name(seats, i));
		TEXT_SET(seat->detail, "%d", view->board.game->snakes[i].score);
		seat->taken = true;
		seat->out = view->board.game->snakes[i].crash != CRASH_NONE;
		seat->wins = seats->seats[i].wins;
	}
	if (view->board.people && match_game(match)->winner >= view->board.people)
		view->board.won_at = 0; /* a bot's win is nothing to cheer */
}
