/* kmsnake replay: watches a game or a match, or checks its result. */
#include "commands.h"

#include "host_matches.h"
#include "store/matches.h"
#include "store/scores.h"
#include "ui/ui.h"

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

static void print_match(const struct match_record *record)
{
	const struct seats *seats = &match_record_last(record)->seats;
	printf("Verified: %d round%s", record->count, record->count == 1 ? "" : "s");
	for (int i = 0; i < seats->count; i++)
		printf(", %s%d %d", seats->seats[i].is_bot ? "Bot " : "P", i + 1,
		       seat_total(&seats->seats[i]));
	printf("\n");
}

/* It is verified before it is watched too, or its podium might not follow from its rounds. */
static int replay_match(const struct settings *settings, const struct arguments *arguments)
{
	struct match_record record = {0};
	struct error error;
	int status = EXIT_DONE;
	if (!match_load_file(&record, arguments->operand, &error)) {
		log_line("%s", error.text);
		return EXIT_USAGE;
	}
	if (!match_record_verify(&record, NULL, &error)) {
		log_line("%s: %s", arguments->operand, error.text);
		status = EXIT_FAILED;
	} else if (arguments->verify) {
		print_match(&record);
	} else {
		status = play_live(settings, &(struct recording){.match = &record});
	}
	match_record_finish(&record);
	return status;
}

int command_replay(const struct settings *settings, const struct arguments *arguments)
{
	const char *name = arguments->operand;
	struct replay replay = {0};
	struct error error;
	if (match_file_is_one(name))
		return replay_match(settings, arguments);
	if (!load_replay(settings, name, &replay, &error)) {
		log_line("%s", error.text);
		return EXIT_USAGE;
	}
	int status = arguments->verify
			     ? verify_replay(&replay, name)
			     : play_live(settings, &(struct recording){.replay = &replay});
	replay_finish(&replay);
	return status;
}
