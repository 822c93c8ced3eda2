/* kmsnake replay: watches a game, or checks its score. */
#include "commands.h"

#include "store/scores.h"

#include <string.h>
#include <unistd.h>

/* `name` is a file, or else a score's id. */
static bool load_replay(const struct settings *settings, const char *name, struct replay *replay,
			struct error *error)
{
	if (name[strspn(name, SCORE_ID_LETTERS)] || !access(name, F_OK))
		return replay_load_file(replay, name, error);
	return replay_load_score(replay, settings->state_dir, name, error);
}

static int verify_replay(const struct replay *replay, const char *name)
{
	struct error error;
	if (!replay_verify(replay, NULL, &error)) {
		log_line("%s: %s", name, error.text);
		return EXIT_FAILED;
	}
	printf("Verified: %d points in %u steps on %s\n", replay->score, replay->steps,
	       replay->level.name);
	return EXIT_DONE;
}

int command_replay(const struct settings *settings, const struct arguments *arguments)
{
	const char *name = arguments->operand;
	struct replay replay = {0};
	struct error error;
	if (!load_replay(settings, name, &replay, &error)) {
		log_line("%s", error.text);
		return EXIT_USAGE;
	}
	int status =
		arguments->verify ? verify_replay(&replay, name) : play_live(settings, &replay);
	replay_finish(&replay);
	return status;
}
