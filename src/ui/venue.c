#include "venue.h"

#define TRUSTING \
	.trusts_everyone = true, .may_set_up_controls = true, .remembers = true, \
	.attract_time = 180 * SECOND

static const struct venue at_a_desk = {TRUSTING, .may_quit = true};
static const struct venue at_home = {TRUSTING, .may_shut_down = true, .survives_faults = true,
				     .offers_pairing = true};
static const struct venue in_public = {.survives_faults = true,
				       .unattended = true,
				       .refuses_rude_initials = true,
				       .attract_time = NEVER};

struct venue venue_from(const struct ui_options *options)
{
	struct venue venue = !options->kiosk			  ? at_a_desk
			     : options->house.venue == VENUE_HOME ? at_home
								  : in_public;
	venue.may_set_up_controls |= options->house.controls_menu;
	venue.may_lack_controller = options->kiosk;
	venue.asks_initials = options->house.initials;
	venue.is_tournament = options->house.tournament;
	venue.attract_has_sound = options->house.attract_sound;
	venue.attracts_with_autopilot = options->autopilot && venue.attract_time == NEVER;
	return venue;
}
