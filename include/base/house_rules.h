/* The settings that say what a box is for. The owner's menu changes them while the game runs. */
#pragma once

#include "base/hours.h"

enum { OWNER_CODE_MIN = 6, OWNER_CODE_MAX = 12, COINS_A_CREDIT_MAX = 20 };

enum venue_kind { VENUE_PUBLIC, VENUE_HOME };
enum scores_reset { RESET_NEVER, RESET_DAILY, RESET_WEEKLY, RESET_MONTHLY };

/* Of the owner's menu. */
enum owner_page { PAGE_LOOK, PAGE_PICTURE, PAGE_VISITORS, PAGE_SCORES };

struct wrong_codes {
	int in_a_row;
	int in_all;	 /* since the owner's menu last chose a code, up to SINGLE_TRIES */
	bool is_waiting; /* after the latest */
};

/* What must survive a power cut, though visitors change it. */
struct till {
	int coins; /* not spent yet */
	struct wrong_codes wrong_codes;
};

enum { TILL_COINS_MAX = 9999, WRONG_CODES_MAX = 11, SINGLE_TRIES = 3 };

/* Stands for a code that a file got wrong, so that the menu stays locked. Nobody can enter it. */
#define OWNER_CODE_REFUSED "?"

enum code_flaw { CODE_IS_GOOD, CODE_WRONG_LENGTH, CODE_TOO_PLAIN };

/* `letters` are of TURN_LETTERS' four directions. */
enum code_flaw owner_code_flaw(const char *letters);

struct house_rules {
	enum venue_kind venue;
	char owner_code[OWNER_CODE_MAX + 1]; /* of TURN_LETTERS; or empty */
	int coins;			     /* a credit; 0 for free play */
	struct hours hours;
	enum scores_reset scores_reset;
	bool tournament, welcome, initials, attract_sound;
	bool controls_menu; /* a public kiosk's visitors may set a controller up */
	int screen_off;	    /* idle seconds; 0 for never */
};
