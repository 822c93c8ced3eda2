#include "session.h"

#include <string.h>

enum { VOLUME_STEP = 10 };

static const struct venue at_a_desk = {
	.may_quit = true,
	.may_set_up_controls = true,
	.remembers = true,
	.attract_time = 180 * SECOND,
};

static const struct venue in_public = {
	.unattended = true,
	.refuses_rude_initials = true,
	.attract_time = NEVER,
};

void session_init(struct session *session, const struct ui_options *options,
		  const struct ui_host *host, nanos now)
{
	*session = (struct session){
		.options = *options,
		.host = *host,
		.venue = options->kiosk ? in_public : at_a_desk,
		.now = now,
		.pressed_at = now,
		.device_kind = options->kiosk ? DEVICE_GAMEPAD : DEVICE_KEYBOARD,
		.next_seed = options->seed,
		.announced = "",
	};
	session->venue.may_set_up_controls |= options->controls_menu;
	session->venue.offers_pairing = options->kiosk && options->house.venue == VENUE_HOME;
	session_begin_visit(session);
}

void session_begin_visit(struct session *session)
{
	const struct ui_options *options = &session->options;
	session->visit = (struct visit){
		.choices = options->choices,
		.home = level_id_parse(options->level ? options->level : options->choices.level),
		.bots = options->bots,
		.bot_skill = options->bots ? options->skills[0] : SKILL_NORMAL,
		.initials = "AAA",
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
	text_copy(session->notice, sizeof(session->notice), text);
	session->notice_time = 6 * SECOND;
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
	*volume = clamp_int(*volume + step * VOLUME_STEP, 0, 100);
}

void session_set_language(struct session *session, enum language language)
{
	session->visit.choices.language = language;
	language_use(language);
}

int session_theme(const struct session *session)
{
	for (int i = 0; session->options.themes[i]; i++)
		if (strcmp(session->options.themes[i], session->visit.choices.theme) == 0)
			return i;
	return 0;
}
