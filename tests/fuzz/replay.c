/* Any bytes as a replay: what parses prints back to the same game, and can be verified. */
#include "game/replay.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static struct replay replay, copy, head;
	struct error error;
	replay_parse_result(&head, "input", (const char *)data,
			    size < REPLAY_RESULT_MAX ? size : REPLAY_RESULT_MAX, &error);
	if (replay_parse(&replay, "input", (const char *)data, size, &error) != READ_OK)
		return 0;
	char *text = replay_print(&replay);
	assert(replay_parse(&copy, "copy", text, strlen(text), &error) == READ_OK);
	char *again = replay_print(&copy);
	assert(!strcmp(again, text));
	assert(copy.turns.count == replay.turns.count && copy.checksum == replay.checksum);
	assert(!memcmp(copy.turns.list, replay.turns.list,
		       copy.turns.count * sizeof(*copy.turns.list)));
	assert(replay_parse_result(&head, "copy", text, strnlen(text, REPLAY_RESULT_MAX), &error));
	assert(head.score == replay.score && head.is_clear == replay.is_clear);
	if (replay.steps <= 20000) /* longer ones only slow the search */
		replay_verify(&replay, NULL, &error);
	free(again);
	free(text);
	replay_finish(&replay);
	replay_finish(&copy);
	return 0;
}
