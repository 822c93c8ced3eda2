/* The settings that say what a box is for. The owner's menu changes them while the game runs. */
#pragma once

#include "base/hours.h"

enum { OWNER_CODE_MIN = 6, OWNER_CODE_MAX = 12, COINS_A_CREDIT_MAX = 20 };

enum venue_kind { VENUE_PUBLIC, VENUE_HOME };
enum scores_reset { RESET_NEVER, RESET_DAILY, RESET_WEEKLY, RESET_MONTHLY };

/* Of the owner's menu. */
enum owner_page { PAGE_LOOK, PAGE_PICTURE, PAGE_VISITORS, PAGE_SCORES };

/* What must survive a power cut, though visitors change it. */
struct till {
	int coins; /* not spent yet */
	int wrong_codes;
	bool is_waiting; /* after the latest of them */
};

enum { TILL_COINS_MAX = 9999, WRONG_CODES_MAX = 11 };

struct house_rules {
	enum venue_kind venue;
	char owner_code[OWNER_CODE_MAX + 1]; /* of TURN_LETTERS; or empty */
	int coins;			     /* a credit; 0 for free play */
	struct hours hours;
	bool welcome;
};
