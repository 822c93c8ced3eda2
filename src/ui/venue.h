/* What a place allows. Screens ask this, and never whether they are in a kiosk. */
#pragma once

#include "ui/ui.h"

struct venue {
	bool may_quit, may_shut_down;
	bool trusts_everyone; /* with the owner's menu if it has no code, and with any volume */
	bool survives_faults;
	bool may_set_up_controls;
	bool remembers;	 /* choices and games are kept, and the next game is most likely the same
			    person's */
	bool unattended; /* screens move on when left alone */
	bool offers_pairing; /* by itself, when there is no controller */
	bool may_lack_controller;
	bool asks_initials, refuses_rude_initials;
	bool is_tournament; /* the menus offer no other game */
	bool attract_has_sound;
	bool attracts_with_autopilot; /* on the home level, in place of the usual acts */
	nanos attract_time;	      /* before it gives way to sleep; or NEVER */
};

struct venue venue_from(const struct ui_options *options);
