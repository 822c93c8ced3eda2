/* Any bytes as a match: what parses can be written and read again, and verifies or does not alike.
 */
#include "match/record.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* Playing millions of steps through finds nothing new, and takes the fuzzer's time. */
static bool is_short(const struct match_record *record)
{
	int steps = 0;
	for (int i = 0; i < record->count; i++)
		steps += record->rounds[i].steps;
	return steps <= 5000;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct match_record record = {0}, copy = {0};
	struct error error;
	if (!match_record_parse(&record, "fuzz", (const char *)data, size, &error))
		return 0;
	char *text = match_record_print(&record);
	assert(match_record_parse(&copy, "copy", text, strlen(text), &error));
	char *again = match_record_print(&copy);
	assert(copy.count == record.count && !strcmp(again, text));
	assert(!is_short(&record) || match_record_verify(&record, NULL, &error) ==
					     match_record_verify(&copy, NULL, &error));
	free(again);
	free(text);
	match_record_finish(&copy);
	match_record_finish(&record);
	return 0;
}
