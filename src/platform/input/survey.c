#include "platform/input_survey.h"

#include "base/text.h"
#include "cec.h"
#include "ignore_list.h"
#include "keymap.h"
#include "layout.h"
#include "node.h"
#include "platform/files.h"
#include "quirks.h"
#include "roster.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/cec.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

struct survey {
	const char *ignore_list;
	const struct input_surveyor *surveyor;
	struct roster roster;
};

/* From sysfs, which tells it to those who may not open the node too. */
static const char *read_attribute(const char *node, const char *name, char *text, size_t size)
{
	char path[128];
	TEXT_SET(path, "/sys/class/input/%s/device/%s", basename(node), name);
	text_copy(text, size, first_line(path, text, size));
	return text;
}

static const char *why_not_used(const struct libevdev *evdev, const struct profile *profile)
{
	if (profile->spare && has_key(evdev, KEY_VOLUMEUP))
		return "volume keys";
	if (profile->spare)
		return has_key(evdev, KEY_BACK) ? "a Back key" : "not used unless it is set up";
	if (has_key(evdev, BTN_TOOL_FINGER))
		return "not used: a touchpad";
	if (libevdev_has_property(evdev, INPUT_PROP_ACCELEROMETER))
		return "not used: a motion sensor";
	return profile->system_keys ? "not used: power keys or a lid"
				    : "not used: it has nothing to play with";
}

static void judge(struct survey *survey, const struct libevdev *evdev, struct input_node *found)
{
	struct profile profile = profile_of(evdev);
	const char *role = profile_describe(&profile);
	TEXT_SET(found->verdict, "%s", role ? role : why_not_used(evdev, &profile));
	if (!role && !profile.spare)
		return;
	for (const struct quirk *quirk = NULL; role && (quirk = quirk_next(evdev, quirk));)
		if (quirk->about && !strstr(found->verdict, quirk->about))
			TEXT_APPEND(found->verdict, ", ", quirk->about);
	struct identity identity = roster_arrive(&survey->roster, evdev, &profile);
	struct layout layout;
	struct bindings bindings;
	layout_init(&layout, evdev, &profile);
	bool is_set_up = survey->surveyor->load_bindings(survey->surveyor->context, identity.device,
							 identity.model, &bindings);
	if (is_set_up && bindings_has_side(&bindings, 0)) {
		layout_bind(&layout, &bindings);
		TEXT_APPEND(found->verdict, ", ", "set up by hand");
	}
	/* A CEC remote is there on every Pi, with or without a TV that has one. */
	found->plays = role && libevdev_get_id_bustype(evdev) != BUS_CEC;
	found->controller = role ? identity.controller : 0;
	found->needs_directions = profile.pad && !profile.built_in;
	found->has_directions = layout_steers(&layout, evdev);
}

static void survey_node(void *context, const char *path)
{
	struct survey *survey = context;
	struct input_node found = {.path = path};
	char vendor[8], product[8];
	read_attribute(path, "name", found.name, sizeof(found.name));
	TEXT_SET(found.id, "%s:%s", read_attribute(path, "id/vendor", vendor, sizeof(vendor)),
		 read_attribute(path, "id/product", product, sizeof(product)));
	struct node node;
	if (node_open(&node, path)) {
		if (ignore_list_has(survey->ignore_list, node.evdev))
			TEXT_SET(found.verdict, "ignored, by the setting ignore-device");
		else
			judge(survey, node.evdev, &found);
		node_close(&node);
	} else {
		found.error = errno;
	}
	survey->surveyor->node(survey->surveyor->context, &found);
}

static void survey_tv_link(void *context, const char *path)
{
	const struct survey *survey = context;
	int fd = open(path, O_RDWR | O_CLOEXEC);
	struct tv_link link = {.path = path, .error = fd < 0 ? errno : 0};
	uint16_t physical = CEC_PHYS_ADDR_INVALID;
	struct cec_log_addrs addresses = {0};
	if (fd >= 0) {
		ioctl(fd, CEC_ADAP_G_PHYS_ADDR, &physical);
		ioctl(fd, CEC_ADAP_G_LOG_ADDRS, &addresses);
		close(fd);
	}
	link.has_tv = physical != CEC_PHYS_ADDR_INVALID;
	link.refuses_remote =
		addresses.num_log_addrs && !(addresses.flags & CEC_LOG_ADDRS_FL_ALLOW_RC_PASSTHRU);
	if (physical != 0) /* a TV's own */
		survey->surveyor->tv_link(survey->surveyor->context, &link);
}

void input_survey(const char *ignore_list, const struct input_surveyor *surveyor)
{
	struct survey survey = {.ignore_list = ignore_list, .surveyor = surveyor};
	visit_paths(EVENT_NODES, survey_node, &survey);
	visit_paths(CEC_NODES, survey_tv_link, &survey);
}

void input_survey_keymap(char name[7])
{
	struct keymap keymap = keymap_of_console();
	for (unsigned i = 0; i < 6; i++) {
		char letter = keymap_letter(&keymap, KEY_Q + i);
		name[i] = (char)(letter ? letter : '.');
	}
	name[6] = '\0';
}
