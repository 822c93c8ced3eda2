#include "report.h"

#include "base/text.h"
#include "platform/input_survey.h"
#include "store/bindings.h"

#include <errno.h>
#include <string.h>

enum { CONTROLLERS_MAX = 64 };

struct findings {
	struct report *report;
	int playing, forbidden;
	char first_forbidden[PATH_MAX];
	int controller_count;
	struct input_node controllers[CONTROLLERS_MAX]; /* the first node of each, without `path` */
};

/* The controller that this node is a further part of, or NULL. */
static const struct input_node *note_controller(struct findings *findings,
						const struct input_node *node)
{
	for (int i = 0; i < findings->controller_count; i++) {
		struct input_node *first = &findings->controllers[i];
		if (first->controller == node->controller) {
			first->needs_directions |= node->needs_directions;
			first->has_directions |= node->has_directions;
			return first;
		}
	}
	if (node->controller && findings->controller_count < CONTROLLERS_MAX)
		findings->controllers[findings->controller_count++] = *node;
	return NULL;
}

static void list_node(void *context, const struct input_node *node)
{
	struct findings *findings = context;
	const struct input_node *first = note_controller(findings, node);
	report_line("%-18s  %s  %s: %s%s%s", node->path, node->id, node->name,
		    node->error ? strerror(node->error) : node->verdict,
		    first ? ", one player with " : "", first ? first->name : "");
	findings->playing += node->plays;
	if (node->error == EACCES && !findings->forbidden++)
		TEXT_SET(findings->first_forbidden, "%s", node->path);
}

static void list_tv_link(void *context, const struct tv_link *link)
{
	struct report *report = ((struct findings *)context)->report;
	report_line("%-18s  HDMI-CEC: %s", link->path,
		    link->error	   ? strerror(link->error)
		    : link->has_tv ? "a TV is there; its remote works if CEC is on in the TV"
				   : "no TV that has CEC is there");
	if (link->error == EACCES) {
		report_problem(report, "a TV's remote cannot work without %s", link->path);
		report_access_fix(link->path);
	} else if (link->refuses_remote) {
		report_problem(report, "another program has turned the remote off on %s",
			       link->path);
		report_fix("cec-ctl --device %s --clear  # then start the game again", link->path);
	}
}

static bool load_bindings(void *context, uint64_t device, uint64_t model, struct bindings *bindings)
{
	const struct findings *findings = context;
	return bindings_load(findings->report->settings->state_dir, device, model, bindings);
}

static void examine_controllers(const struct findings *findings)
{
	const struct settings *settings = findings->report->settings;
	for (int i = 0; i < findings->controller_count; i++) {
		const struct input_node *controller = &findings->controllers[i];
		if (!controller->needs_directions || controller->has_directions)
			continue;
		report_problem(findings->report, "%s has no stick or d-pad, so it cannot steer yet",
			       controller->name);
		report_fix("%sset it up: hold any of its buttons for three seconds on the title",
			   settings->kiosk && settings->house.venue == VENUE_PUBLIC &&
					   !settings->house.controls_menu
				   ? "with \"controls-menu = yes\", "
				   : "");
	}
}

void examine_input(struct report *report)
{
	struct findings findings = {.report = report};
	const struct input_surveyor surveyor = {&findings, list_node, list_tv_link, load_bindings};
	input_survey(report->settings->ignore_device, &surveyor);
	char keymap[7];
	input_survey_keymap(keymap);
	report_line("Initials are typed as on %s.", keymap);
	examine_controllers(&findings);
	if (findings.forbidden) {
		report_problem(report,
			       "%d of these cannot be opened; the terminal's keys still work",
			       findings.forbidden);
		report_access_fix(findings.first_forbidden);
	} else if (!findings.playing) {
		report_problem(report, "there is no keyboard, gamepad or touchscreen");
		report_fix("plug one in; if it is still not listed: sudo modprobe evdev");
	}
}
