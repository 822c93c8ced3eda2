/* What the menus set, kept from one run to the next. */
#include "store/settings.h"

#include "base/util.h"
#include "files.h"
#include "formats.h"
#include "game/builtin.h"

#include <string.h>

#define FIELD(member) KEY_FIELD(struct choices, member)

_Static_assert((int)CAMPAIGN_LEVELS <= (int)GARDENS_MAX, "each has its stars");

static const char file_name[] = "choices";
static const char *const pace_words[] = {"slow", "normal", "fast", "wild", NULL};
static const char *const walls_words[] = {"level", "solid", "wrap", NULL};

static const struct key choice_keys[] = {
	{"level", &key_string, FIELD(level), .hint = NULL},
	{"pace", &key_word, FIELD(pace), .words = pace_words},
	{"walls", &key_word, FIELD(walls), .words = walls_words},
	{"theme", &key_text, FIELD(theme), .hint = NULL},
	{"volume", &key_number, FIELD(volume), .max = 100},
	{"gardens-cleared", &key_number, FIELD(gardens_cleared), .max = CAMPAIGN_LEVELS},
	{"language", &key_word, FIELD(language), .words = language_codes, .since = 2,
	 .omitted = "auto"},
	{"stars", &key_text, FIELD(stars), .since = 2, .omitted = ""},
	{"daily-date", &key_number, FIELD(daily_date), .max = 99991231, .since = 2, .omitted = "0"},
	{"daily-streak", &key_number, FIELD(daily_streak), .max = INT_MAX - 1, .since = 2,
	 .omitted = "0"},
	{"initials", &key_text, FIELD(initials), .since = 2, .omitted = ""},
	{0},
};

const struct record_format choices_format = {{"choices", 2}, choice_keys, sizeof(struct choices)};

const struct choices default_choices = {.level = "classic", .pace = PACE_NORMAL, .volume = 70};

void choices_load(const char *state_dir, struct choices *choices)
{
	record_load(&choices_format, choices, state_dir, file_name);
}

/* Copies what differs between `before` and `after` to `stored`. False if nothing does. */
static bool carry_changes(struct choices *stored, const struct choices *before,
			  const struct choices *after)
{
	bool changed = false;
	const struct choices earned = *stored;
	for (const struct key *key = choice_keys; key->name; key++) {
		char was[KEY_VALUE_SIZE], is[KEY_VALUE_SIZE];
		key_format(key, before, was);
		key_format(key, after, is);
		if (strcmp(was, is) != 0) {
			memcpy((char *)stored + key->offset, (const char *)after + key->offset,
			       key->size);
			changed = true;
		}
	}
	stored->gardens_cleared = max_int(earned.gardens_cleared, after->gardens_cleared);
	for (int garden = 1; garden <= CAMPAIGN_LEVELS; garden++)
		choices_add_stars(stored, garden, choices_stars(&earned, garden));
	return changed;
}

bool choices_save(const char *state_dir, const struct choices *before, const struct choices *after,
		  struct error *error)
{
	struct choices stored = default_choices;
	if (!carry_changes(&(struct choices){0}, before, after))
		return true;
	if (!folder_make(state_dir, error))
		return false;

	int lock = folder_lock(state_dir);
	choices_load(state_dir, &stored);
	carry_changes(&stored, before, after);
	bool saved = record_save(&choices_format, &stored, state_dir, file_name, error);
	folder_unlock(lock);
	return saved;
}
