/* What the game would play through and why, for `kmsnake doctor`. It may block. */
#pragma once

enum sound_outcome {
	SOUND_NOT_TRIED,
	SOUND_OPENS,	   /* the game would use it */
	SOUND_FAILS,	   /* see `error`. A busy one is waited for; the others are passed over */
	SOUND_NO_SPEAKERS, /* HDMI to a screen that has none */
};

struct sound_attempt {
	const char *name; /* as `sound-device` takes it */
	const char *about;
	char node[32]; /* in /dev/snd; empty if it is ALSA's configuration that picks one */
	enum sound_outcome outcome;
	int error; /* a negative errno */
};

typedef void sound_visitor(void *context, const struct sound_attempt *attempt);

/* Visits every output, in the order that the game tries them. */
void speaker_survey(const char *device, const char *connector, sound_visitor *visit, void *context);
/* Only their names, which opens none of them. */
void speaker_list(void (*visit)(void *context, const char *name), void *context);
