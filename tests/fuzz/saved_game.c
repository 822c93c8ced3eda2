/* Any bytes as a saved game: what parses can be saved and read again, to the same position. */
#include "ui/saved_game.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct saved_game saved, copy;
	struct error error;
	char *text = strndup((const char *)data, size);
	const char *steps = strstr(text, "steps = ");
	/* Playing millions of steps through finds nothing new, and takes the fuzzer's time. */
	if (!(steps && strtol(steps + strlen("steps = "), NULL, 10) > 5000) &&
	    saved_game_parse(&saved, text, &error)) {
		char *again = saved_game_print(&saved);
		assert(saved_game_parse(&copy, again, &error));
		assert(game_checksum(match_game(copy.match)) ==
		       game_checksum(match_game(saved.match)));
		free(again);
		match_destroy(copy.match);
		match_destroy(saved.match);
	}
	free(text);
	return 0;
}
