#include "session.h"

void session_sound(struct session *session, enum sound sound)
{
	if (session->visit->choices.volume)
		HOST(session, play_sound, sound, session->visit->choices.volume);
}

void session_sounds(struct session *session, sound_set sounds)
{
	for (enum sound sound = 0; sounds; sound++, sounds >>= 1)
		if (sounds & 1)
			session_sound(session, sound);
}
