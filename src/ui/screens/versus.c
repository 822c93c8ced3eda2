/* What a match of several snakes adds to the ready screen and the pause. */
#include "play.h"

void versus_describe_aim(const struct play *play, struct view *view)
{
	(void)play;
	TEXT_SET(view->panel.lines[0],
		 PLURAL("First to %d round wins", "First to %d rounds wins", VIEW_ROUNDS_TO_WIN),
		 VIEW_ROUNDS_TO_WIN);
}

static bool is_someone_missed(const struct seats *seats)
{
	for (int i = 0; i < seats->count; i++)
		if (seats->seats[i].absent && !seats->seats[i].excused)
			return seats_people(seats) > 1;
	return false;
}

void versus_begin(struct play *play)
{
	if (is_someone_missed(match_seats(play->match)))
		paused_show(play);
	else if (match_seats(play->match)->seats[0].claimed)
		ready_start(play); /* those who are seated have just asked for this round */
}

void versus_describe_paused(const struct play *play, struct view *view, struct menu *menu)
{
	const struct seats *seats = match_seats(play->match);
	int absent = seats_first_absent(seats);
	char resume[VIEW_TEXT_SIZE];
	TEXT_SET(resume, _("Resume"));
	if (absent != NOBODY && play_people(play) > 1) {
		TEXT_SET(view->panel.lines[0], _("%s's controller is gone"),
			 seats_name(seats, absent));
		TEXT_SET(resume, _("Go on without %s"), seats_name(seats, absent));
	}
	menu_button(menu, resume, countdown_resume);
	menu_button(menu, _("Restart"), play_restart);
	menu_button(menu, _("Main menu"), screen_close);
}
