/* The owner's menu's link to the settings, the controllers' set-ups and the till. */
#include "host.h"

#include "base/language.h"
#include "base/text.h"
#include "base/util.h"
#include "platform/speaker_survey.h"
#include "store/bindings.h"
#include "store/owner.h"
#include "store/setting_menus.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static const struct offer *find_offer(const struct setting_menu *menu, const char *value)
{
	for (const struct offer *offer = menu->offers; offer && offer->value; offer++)
		if (!strcmp(offer->value, value))
			return offer;
	return NULL;
}

/* Never "auto". A visitor may have put another in use. */
static enum language language_of_box(const struct host *host)
{
	enum language in_use = language_in_use();
	language_use(host->settings->choices.language);
	enum language language = language_in_use();
	language_use(in_use);
	return language;
}

static void word_value(const struct host *host, const struct setting_menu *menu,
		       struct setting_row *row)
{
	const struct key *key = key_find(setting_keys, menu->name);
	char value[KEY_VALUE_SIZE];
	key_format(key, host->settings, value);
	const struct offer *offer = find_offer(menu, value);
	if (offer && offer->label)
		TEXT_SET(row->value, "%s", C_("setting", offer->label));
	else if (menu->source == OFFERS_LANGUAGES)
		TEXT_SET(row->value, "%s", language_name(language_of_box(host)));
	else if (row->has_steps) /* never the owner's code */
		TEXT_SET(row->value, key->type == &key_percent ? "%s%%" : "%s", value);
}

static const struct house_rules *house_rules(void *context)
{
	return &((struct host *)context)->settings->house;
}

static bool setting_row(void *context, int index, struct setting_row *row)
{
	const struct host *host = context;
	const struct setting_menu *menu = &setting_menus[index];
	if (!menu->name)
		return false;
	*row = (struct setting_row){
		menu->name,
		_(menu->label),
		_(menu->about),
		menu->page,
		host->settings->kiosk || strcmp(menu->name, "venue") != 0,
		menu->source != OFFERS_NONE,
		.fixed_by = setting_fixed_by(host->settings, key_find(setting_keys, menu->name))};
	word_value(host, menu, row);
	return true;
}

static bool write_setting(const char *state_dir, const void *data, struct error *error)
{
	const char *name = data;
	return owner_setting_save(state_dir, name, name + strlen(name) + 1, error);
}

static void save_setting(struct host *host, const char *name, const char *value)
{
	char pair[KEY_NAME_SIZE + KEY_VALUE_SIZE];
	int size = snprintf(pair, sizeof(pair), "%s%c%s", name, '\0', value) + 1;
	host_save(host, write_setting, pair, (size_t)size);
}

static bool write_reset_date(const char *state_dir, const void *date, struct error *error)
{
	return tables_count_from(state_dir, *(const int *)date, error);
}

/* A date that an earlier rule left would make the new one due at once. */
static void count_resets_from_today(struct host *host)
{
	struct local_time now;
	int date = host_local_time(host, &now) ? now.date : 0;
	host_save(host, write_reset_date, &date, sizeof(date));
}

static void set_setting(void *context, const char *name, const char *value)
{
	struct host *host = context;
	const struct key *key = key_find(setting_keys, name);
	const struct house_rules *house = &host->settings->house;
	enum scores_reset reset_before = house->scores_reset;
	struct error error;
	assert(key);
	if (setting_fixed_by(host->settings, key))
		return;
	if (!setting_set(host->settings, key, value, &error)) {
		host_notify(host, _("A setting was skipped"), &error);
		return;
	}
	if (house->scores_reset != reset_before && house->scores_reset != RESET_NEVER)
		count_resets_from_today(host);
	save_setting(host, name, value);
	host_apply_settings(host);
}

struct values {
	int count;
	char **values;
};

static void add_value(void *context, const char *value)
{
	struct values *all = context;
	all->values = make_room(all->values, all->count, sizeof(*all->values));
	all->values[all->count++] = duplicate(value);
}

static void list_values(struct host *host, const struct setting_menu *menu, struct values *all)
{
	for (const struct offer *offer = menu->offers; offer && offer->value; offer++)
		add_value(all, offer->value);
	const char *const *words = menu->source == OFFERS_LANGUAGES ? language_codes + LANGUAGE_EN
				   : menu->source == OFFERS_THEMES  ? host->settings->themes
								    : NULL;
	while (words && *words)
		add_value(all, *words++);
	if (menu->source == OFFERS_SOUND_DEVICES)
		speaker_list(add_value, all);
	if (menu->source == OFFERS_LEVELS)
		for (int i = 0, count = host_scan_levels(host); i < count; i++)
			add_value(all, host->levels.entries[i]->id);
}

/* From a value that is not on offer, it goes to the first or the last. */
static void step_through(struct host *host, const struct setting_menu *menu,
			 char value[KEY_VALUE_SIZE], int step)
{
	struct values all = {0};
	list_values(host, menu, &all);
	int place = step > 0 ? -1 : 0;
	for (int i = 0; i < all.count; i++)
		place = strcmp(all.values[i], value) ? place : i;
	assert(all.count);
	snprintf(value, KEY_VALUE_SIZE, "%s", all.values[wrap_int(place + step, all.count)]);
	while (all.count)
		free(all.values[--all.count]);
	free(all.values);
}

static void step_setting(void *context, const char *name, int step)
{
	struct host *host = context;
	const struct key *key = key_find(setting_keys, name);
	const struct setting_menu *menu = setting_menus;
	char value[KEY_VALUE_SIZE];
	while (strcmp(menu->name, name) != 0)
		menu++;
	key_format(key, host->settings, value);
	if (menu->source == OFFERS_LANGUAGES)
		TEXT_SET(value, "%s", language_codes[language_of_box(host)]);
	if (menu->step)
		TEXT_SET(value, "%d",
			 clamp_int((int)strtol(value, NULL, 10) + step * menu->step, key->min,
				   key->max));
	else
		step_through(host, menu, value, step);
	set_setting(host, name, value);
}

/* Or what the owner's menu once saved would undo these at the next start. */
void host_follow_choices(struct host *host, const struct choices *before,
			 const struct choices *after)
{
	static const char *const names[] = {"theme", "volume", "language"};
	char was[KEY_VALUE_SIZE], is[KEY_VALUE_SIZE];
	struct choices *choices = &host->settings->choices;
	for (int i = 0; i < COUNT_OF(names); i++) {
		const struct key *key = key_find(setting_keys, names[i]);
		*choices = *before;
		key_format(key, host->settings, was);
		*choices = *after;
		key_format(key, host->settings, is);
		if (strcmp(was, is) != 0 && setting_source(host->settings, key) == SOURCE_OWNER)
			save_setting(host, key->name, is);
	}
}

static bool is_setting_given(void *context, const char *name)
{
	return setting_source(((struct host *)context)->settings, key_find(setting_keys, name)) !=
	       SOURCE_DEFAULT;
}

static bool remove_bindings(const char *state_dir, const void *data, struct error *error)
{
	(void)data;
	return bindings_reset(state_dir, error);
}

static void reset_controllers(void *context)
{
	struct host *host = context;
	host->devices.apply_bindings(host->devices.context, NULL);
	host_save(host, remove_bindings, "", 1);
}

static bool write_till(const char *state_dir, const void *till, struct error *error)
{
	return till_save(state_dir, till, error);
}

static const struct till *till(void *context)
{
	return &((struct host *)context)->till;
}

static void save_coins(void *context, int coins)
{
	struct host *host = context;
	host->till.coins = coins;
	host_save(host, write_till, &host->till, sizeof(host->till));
}

static void save_wrong_codes(void *context, const struct wrong_codes *wrong)
{
	struct host *host = context;
	host->till.wrong_codes = *wrong;
	host_save(host, write_till, &host->till, sizeof(host->till));
}

const struct owner_host owner_calls = {house_rules, setting_row,      step_setting,
				       set_setting, is_setting_given, reset_controllers,
				       till,	    save_coins,	      save_wrong_codes};
