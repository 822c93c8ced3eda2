/* Each device's answers are a file. A second one, named for the model, holds the latest answers
 * given on any identical device. */
#include "store/bindings.h"

#include "base/text.h"
#include "files.h"
#include "formats.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

static bool parse_control(const struct key *key, void *field, const char *value,
			  struct error *expected)
{
	int sign = (*value == '+') - (*value == '-'), code;
	value += sign != 0;
	if (!scan_number(&value, 0, key->max, &code) || *value)
		return error_set(expected, "a key's code, or an axis's after + or -");
	*(struct control *)field = (struct control){(uint16_t)code, (int8_t)sign};
	return true;
}

static void format_control(const struct key *key, const void *field, char value[KEY_VALUE_SIZE])
{
	const struct control *control = field;
	(void)key;
	text_format(value, KEY_VALUE_SIZE, "%s%u",
		    (const char *[]){"-", "", "+"}[control->sign + 1], control->code);
}

static const struct key_type key_control = {parse_control, format_control};

#define CONTROL(side, binding) \
	&key_control, KEY_FIELD(struct bindings, controls[side][binding]), .max = UINT16_MAX

static const struct key binding_keys[] = {
	{"up", CONTROL(0, DIR_UP)},
	{"down", CONTROL(0, DIR_DOWN)},
	{"left", CONTROL(0, DIR_LEFT)},
	{"right", CONTROL(0, DIR_RIGHT)},
	{"confirm", CONTROL(0, BINDING_CONFIRM)},
	{"back", CONTROL(0, BINDING_BACK)},
	{"second-up", CONTROL(1, DIR_UP)},
	{"second-down", CONTROL(1, DIR_DOWN)},
	{"second-left", CONTROL(1, DIR_LEFT)},
	{"second-right", CONTROL(1, DIR_RIGHT)},
	{"second-confirm", CONTROL(1, BINDING_CONFIRM)},
	{"second-back", CONTROL(1, BINDING_BACK)},
	{0},
};

const struct record_format bindings_format = {
	{"bindings", 1}, binding_keys, sizeof(struct bindings)};

struct place {
	char folder[PATH_MAX], device[32], model[32];
};

static void locate(struct place *place, const char *state_dir, const struct bindings *bindings)
{
	path_join(place->folder, state_dir, "controls");
	TEXT_SET(place->device, "device-%016" PRIx64, bindings->device);
	TEXT_SET(place->model, "model-%016" PRIx64, bindings->model);
}

bool bindings_load(const char *state_dir, uint64_t device, uint64_t model,
		   struct bindings *bindings)
{
	struct place place;
	*bindings = (struct bindings){.device = device, .model = model};
	locate(&place, state_dir, bindings);
	return record_load(&bindings_format, bindings, place.folder, place.device) ||
	       (model && record_load(&bindings_format, bindings, place.folder, place.model));
}

bool bindings_save(const char *state_dir, const struct bindings *bindings, struct error *error)
{
	struct place place;
	locate(&place, state_dir, bindings);
	return record_save(&bindings_format, bindings, place.folder, place.device, error) &&
	       (!bindings->model ||
		record_save(&bindings_format, bindings, place.folder, place.model, error));
}

bool bindings_reset(const char *state_dir, struct error *error)
{
	char folder[PATH_MAX], path[PATH_MAX];
	struct listing files;
	path_join(folder, state_dir, "controls");
	bool done = listing_init(&files, folder, error);
	for (int i = 0; i < files.count; i++) {
		const char *name = files.names[i];
		path_join(path, folder, name);
		if ((!strncmp(name, "device-", 7) || !strncmp(name, "model-", 6)) && unlink(path))
			done = error_set(error, "%s: %s", path, strerror(errno));
	}
	listing_finish(&files);
	folder_sync(folder);
	return done;
}
