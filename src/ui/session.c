#include "session.h"

#include "code_lock.h"

#include <stdlib.h>
#include <string.h>

enum { VOLUME_STEP = 10 };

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

void session_set_options(struct session *session, const struct ui_options *options)
{
	session->options = *options;
	session->venue = !options->kiosk		      ? at_a_desk
			 : options->house.venue == VENUE_HOME ? at_home
							      : in_public;
	session->venue.may_set_up_controls |= options->controls_menu;
	code_lock_set(session->lock, options->house.owner_code);
	session_begin_visit(session);
}

void session_init(struct session *session, const struct ui_options *options,
		  const struct ui_host *host, nanos now)
{
	*session = (struct session){
		.host = *host,
		.now = now,
		.pressed_at = now,
		.device_kind = options->kiosk ? DEVICE_GAMEPAD : DEVICE_KEYBOARD,
		.next_seed = options->seed,
		.coins = host->owner.till(host->context)->coins,
		.has_saved_game = options->has_saved_game,
		.announced = "",
	};
	session->lock = code_lock_create(&session->host, now);
	session_set_options(session, options);
}

void session_finish(struct session *session)
{
	free(session->lock);
}

void session_begin_visit(struct session *session)
{
	const struct ui_options *options = &session->options;
	session->visit = (struct visit){
		.choices = options->choices,
		.home = level_id_parse(options->level ? options->level : options->choices.level),
		.bots = options->bots,
		.bot_skill = options->bots ? options->skills[0] : SKILL_NORMAL,
	};
	language_use(options->choices.language);
}

void session_remember(struct session *session)
{
	if (session->venue.remembers)
		HOST(session, save_choices, &session->visit.choices);
}

void session_notify(struct session *session, const char *text)
{
	notice_post(&session->notice, text, NOTICE_TIME);
}

void session_notify_fault(struct session *session, const char *sentence, const struct error *cause)
{
	char text[VIEW_NOTICE_SIZE];
	TEXT_SET(text, "%s · %s", sentence, cause->text);
	session_notify(session, text);
}

void session_sound(struct session *session, enum sound sound)
{
	if (session->visit.choices.volume)
		HOST(session, play_sound, sound, session->visit.choices.volume);
}

void session_sounds(struct session *session, unsigned sounds)
{
	for (enum sound sound = 0; sounds; sound++, sounds >>= 1)
		if (sounds & 1)
			session_sound(session, sound);
}

void session_adjust_volume(struct session *session, int step)
{
	int *volume = &session->visit.choices.volume;
	*volume = clamp_int(*volume + step * VOLUME_STEP, 0,
			    session->venue.trusts_everyone ? 100 : session->options.choices.volume);
}

void session_set_language(struct session *session, enum language language)
{
	session->visit.choices.language = language;
	language_use(language);
}

int session_credits(const struct session *session)
{
	int price = session->options.house.coins;
	return price ? session->coins / price : INT_MAX;
}

void session_add_coins(struct session *session, int coins)
{
	assert(session->coins + coins >= 0);
	session->coins = min_int(session->coins + coins, TILL_COINS_MAX);
	if (coins)
		HOST(session, owner.save_coins, session->coins);
}

int session_theme(const struct session *session)
{
	for (int i = 0; session->options.themes[i]; i++)
		if (strcmp(session->options.themes[i], session->visit.choices.theme) == 0)
			return i;
	return 0;
}
