/* Any bytes as each kind of small state file: what parses is written and read back the same. */
#include "base/action.h"
#include "base/counts.h"
#include "base/house_rules.h"
#include "base/util.h"
#include "store/formats.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static void check_record(const struct record_format *format, void *record, const uint8_t *data,
			 size_t size)
{
	struct writer writer = {0};
	struct error error;
	if (record_parse(format, record, "input", (const char *)data, size, &error) != READ_OK)
		return;
	keys_write(format->keys, record, &writer);
	version_stamp(&writer, &format->file);
	void *copy = allocate(1, format->size);
	assert(record_parse(format, copy, "copy", writer.text, writer.size, &error) == READ_OK);
	for (const struct key *key = format->keys; key->name; key++) {
		char was[KEY_VALUE_SIZE], is[KEY_VALUE_SIZE];
		key_format(key, record, was);
		key_format(key, copy, is);
		assert(!strcmp(was, is));
	}
	free(copy);
	free(writer.text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	check_record(&choices_format, &(struct choices){0}, data, size);
	check_record(&bindings_format, &(struct bindings){0}, data, size);
	check_record(&counts_format, &(struct day_counts){0}, data, size);
	check_record(&began_format, &(int){0}, data, size);
	check_record(&till_format, &(struct till){0}, data, size);
	return 0;
}
