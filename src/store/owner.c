#include "store/owner.h"

#include "files.h"
#include "formats.h"
#include "setting_keys.h"

#include <stdlib.h>
#include <strings.h>

bool owner_setting_save(const char *state_dir, const char *name, const char *value,
			struct error *error)
{
	char path[PATH_MAX];
	struct file old;
	struct lines lines = {0};
	struct writer fresh = {0};
	path_join(path, state_dir, OWNER_FILE);
	bool is_read = file_read(&old, path, CONFIG_FILE_MAX, error) &&
		       lines_init(&lines, path, old.text, old.size, error);
	while (is_read && lines_next(&lines)) {
		struct pair pair;
		if (pair_read(&pair, &lines, error) && !strcasecmp(pair.name, name))
			continue;
		writer_add(&fresh, lines.text, (size_t)lines.length);
		writer_add(&fresh, "\n", 1);
	}
	pair_write(key_find(setting_keys, name), value, &fresh);
	bool saved = (is_read || old.missing || file_move_aside(path, error)) &&
		     file_replace_private(state_dir, OWNER_FILE, fresh.text, error);
	free(old.text);
	free(fresh.text);
	return saved;
}

static const struct key till_keys[] = {
	{"coins", &key_number, KEY_FIELD(struct till, coins), .max = TILL_COINS_MAX},
	{"wrong-codes", &key_number, KEY_FIELD(struct till, wrong_codes.in_a_row),
	 .max = WRONG_CODES_MAX},
	{"waiting", &key_switch, KEY_FIELD(struct till, wrong_codes.is_waiting), .hint = NULL},
	{"wrong-in-all", &key_number, KEY_FIELD(struct till, wrong_codes.in_all),
	 .max = SINGLE_TRIES},
	{0},
};

const struct record_format till_format = {{"till", 1}, till_keys, sizeof(struct till)};

void till_load(const char *state_dir, struct till *till)
{
	*till = (struct till){0};
	record_load(&till_format, till, state_dir, "till");
}

bool till_save(const char *state_dir, const struct till *till, struct error *error)
{
	return record_save(&till_format, till, state_dir, "till", error);
}
