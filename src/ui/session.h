/* What outlasts any one screen: the time, the host, and what the person at the box has chosen. */
#pragma once

#include "base/language.h"
#include "base/text.h"
#include "base/util.h"
#include "notice.h"
#include "ui/ui.h"

#include <assert.h>

/* What a place allows. Screens ask this, and never whether they are in a kiosk. */
struct venue {
	bool may_quit, may_shut_down;
	bool trusts_everyone; /* with the owner's menu if it has no code, and with any volume */
	bool survives_faults;
	bool may_set_up_controls;
	bool remembers;	 /* choices and games are kept, and the next game is most likely the same
			    person's */
	bool unattended; /* screens move on when left alone */
	bool offers_pairing; /* by itself, when there is no controller */
	bool refuses_rude_initials;
	nanos attract_time; /* before it gives way to sleep; or NEVER */
};

enum party_game { PARTY_SURVIVAL, PARTY_TEAMS, PARTY_FEAST, PARTY_CAMPAIGN, PARTY_GAMES };

/* The lobby's choices. */
struct party {
	enum party_game game;
	bool is_crossed; /* P1 is with P3, not P2 */
	int garden;	 /* 0: the furthest that is open */
	bool has_level;	 /* in place of the arenas in turn */
	struct level_id level;
	int place; /* of that in the selector */
};

/* What an unattended box forgets when its visitor has gone. */
struct visit {
	struct choices choices;
	struct level_id home; /* what Play plays */
	struct party party;
	int bots; /* in the lobby */
	enum skill bot_skill;
	bool has_learnt; /* to steer and eat */
	char latest_score[SCORE_ID_SIZE];
};

struct session {
	struct ui_options options;
	struct ui_host host;
	struct venue venue;
	struct visit visit;
	nanos now, pressed_at;
	enum device_kind device_kind; /* of the latest press */
	enum controls_present controls;
	struct point picture;
	uint64_t next_seed;
	uint64_t acts_shown; /* in attract mode, over all its showings */
	struct notice notice;
	bool is_asleep; /* the screen is off until the next press */
	bool quit;
	int coins;
	struct code_lock *lock;
	bool has_saved_game;
	nanos offer_pairing_at; /* 0 while there is a controller; NEVER once it has been offered */

	struct screen *top;    /* the title is at the bottom */
	const char *announced; /* the screen that the host last heard of */
};

/* Calls the host with its context. */
#define HOST(session, call, ...) ((session)->host.call((session)->host.context, ##__VA_ARGS__))

void session_init(struct session *session, const struct ui_options *options,
		  const struct ui_host *host, nanos now);
void session_finish(struct session *session);
void session_set_options(struct session *session, const struct ui_options *options);
void session_begin_visit(struct session *session);
/* Saves the choices, where the venue does. */
void session_remember(struct session *session);
void session_notify(struct session *session, const char *text);
/* A translated sentence, and the cause as the log has it. */
void session_notify_fault(struct session *session, const char *sentence, const struct error *cause);
void session_sound(struct session *session, enum sound sound);
/* A bit for each. */
void session_sounds(struct session *session, unsigned sounds);
/* Moves the volume one step down or up. */
void session_adjust_volume(struct session *session, int step);
/* Speaks it from now on, and makes it the choice. */
void session_set_language(struct session *session, enum language language);
/* INT_MAX in free play. */
int session_credits(const struct session *session);
/* Puts coins in the till, or takes them out. */
void session_add_coins(struct session *session, int coins);
/* The chosen one's index in options.themes. */
int session_theme(const struct session *session);

static inline bool session_uses_pointer(const struct session *session)
{
	return session->device_kind == DEVICE_TOUCH || session->device_kind == DEVICE_MOUSE;
}

static inline bool session_has_buttons(const struct session *session)
{
	return session->controls != CONTROLS_TOUCH_ONLY || !session_uses_pointer(session);
}
