#include "scan.h"

#include "base/text.h"
#include "base/util.h"
#include "platform/files.h"
#include "property.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>
#include <xf86drm.h>

#define NO_TARGET ((struct target){.card.fd = -1, .fbdev.fd = -1})

struct scan {
	const struct display_request *request;
	const struct display_surveyor *surveyor;
	struct scan_result result; /* with the best target so far, and the words for `worst` */
	bool named_exists;
	char names[256];       /* of every connector, for messages */
	enum card_state worst; /* the likeliest reason for having no display */
};

static bool is_named(const struct scan *scan, const char *name)
{
	return scan->request->connector && strcasecmp(scan->request->connector, name) == 0;
}

static void note_name(struct scan *scan, const char *name)
{
	TEXT_APPEND(scan->names, ", ", name);
	scan->named_exists |= is_named(scan, name);
}

/* Returns whether the device can be chosen. */
static bool note_state(struct scan *scan, const struct card_report *report)
{
	enum card_state state = report->state;
	if (scan->surveyor)
		scan->surveyor->card(scan->surveyor->context, report);
	if (state == CARD_FREE || (state == CARD_IN_USE && scan->surveyor))
		return true;
	if (state != CARD_NO_OUTPUTS && (scan->worst == CARD_FREE || state < scan->worst)) {
		scan->worst = state;
		error_set(&scan->result.error, "%s", report->problem);
	}
	return false;
}

/* Keeps the better of this and the best so far, and finishes the other. */
static void consider(struct scan *scan, struct target *target)
{
	struct target *best = &scan->result.target;
	bool better = target->rank != RANK_UNUSABLE && target_beats(target, best);
	target_finish(better ? best : target);
	if (better)
		*best = *target;
}

static void report_connector(const struct scan *scan, const drmModeConnector *connector,
			     const char *name)
{
	struct display_mode *modes = allocate((size_t)connector->count_modes, sizeof(*modes));
	for (int i = 0; i < connector->count_modes; i++)
		modes[i] = mode_summary(&connector->modes[i]);
	const char *status = connector->connection == DRM_MODE_CONNECTED      ? "connected"
			     : connector->connection == DRM_MODE_DISCONNECTED ? "disconnected"
									      : "unknown";
	struct connector_report report = {name, status, connector->count_modes, modes};
	scan->surveyor->connector(scan->surveyor->context, &report);
	free(modes);
}

/* Notes the connector, and returns its rank under the request. */
static enum connector_rank judge_connector(struct scan *scan, const struct card *card,
					   const drmModeConnector *connector)
{
	char name[CONNECTOR_NAME_SIZE];
	connector_name(connector, name);
	note_name(scan, name);
	scan->result.has_connectors = true;
	if (scan->surveyor)
		report_connector(scan, connector, name);

	enum connector_rank rank = connector_rank(connector);
	if (rank == RANK_UNUSABLE)
		return RANK_UNUSABLE;
	if (is_named(scan, name))
		return RANK_NAMED;
	bool headset = property_read(card->fd, connector->connector_id, "non-desktop").value;
	return headset ? RANK_UNUSABLE : rank;
}

/* Gives the target its card's best connector, the first of equals. */
static void scan_connectors(struct scan *scan, struct target *target)
{
	const struct card *card = &target->card;
	for (int i = 0; i < card->resources->count_connectors; i++) {
		drmModeConnector *connector =
			card_probe(card, card->resources->connectors[i], scan->request->mode);
		enum connector_rank rank =
			connector ? judge_connector(scan, card, connector) : RANK_UNUSABLE;
		bool better = rank > target->rank;
		drmModeFreeConnector(better ? target->connector : connector);
		if (better) {
			target->connector = connector;
			target->rank = rank;
			connector_name(connector, target->name);
		}
	}
}

static void scan_card(void *context, const char *path)
{
	struct scan *scan = context;
	struct target target = NO_TARGET;
	struct error problem = {""};
	enum card_state state = card_open(&target.card, path, &problem);
	drmVersion *version = scan->surveyor ? drmGetVersion(target.card.fd) : NULL;
	bool usable = note_state(scan, &(struct card_report){.path = path,
							     .driver = version ? version->name : "",
							     .is_legacy = target.card.resources &&
									  !target.card.atomic,
							     .state = state,
							     .problem = problem.text});
	drmFreeVersion(version);
	scan->result.card_is_blocked |= !usable && state != CARD_NO_OUTPUTS;
	if (target.card.resources)
		scan_connectors(scan, &target);
	char link[64];
	TEXT_SET(link, "/sys/class/drm/%s", basename(path));
	if (readlink(link, target.place, sizeof(target.place) - 1) < 0)
		TEXT_SET(target.place, "%s", path);
	if (!usable)
		target.rank = RANK_UNUSABLE;
	consider(scan, &target);
}

/* A card's own framebuffer device would get round the reason why the card was not chosen. */
static void scan_fbdev(void *context, const char *path)
{
	struct scan *scan = context;
	const char *name = basename(path);
	bool named = is_named(scan, name);
	if (!named && fbdev_belongs_to_card(name))
		return;
	note_name(scan, name);
	struct target target = NO_TARGET;
	struct error problem = {""};
	enum card_state state = fbdev_open(&target.fbdev, path, &problem);
	if (state == CARD_FREE && !named && !scan->request->has_console)
		state = card_refuse(CARD_NEEDS_CONSOLE, path,
				    "away from a text console, a framebuffer device is used only "
				    "if --display names it",
				    &problem);
	char driver[sizeof(target.fbdev.fixed.id) + 1];
	TEXT_SET(driver, "%.*s", (int)sizeof(target.fbdev.fixed.id), target.fbdev.fixed.id);
	if (note_state(scan, &(struct card_report){.path = path,
						   .driver = driver,
						   .is_fbdev = true,
						   .state = state,
						   .problem = problem.text}))
		target.rank = named ? RANK_NAMED : RANK_FBDEV;
	TEXT_SET(target.name, "%s", name);
	TEXT_SET(target.place, "%s", name);
	consider(scan, &target);
}

static void explain_failure(struct scan *scan)
{
	const char *named = scan->request->connector;
	struct error *error = &scan->result.error;
	if (named && !scan->named_exists && scan->names[0])
		error_set(error, "there is no %s %s, only %s",
			  strchr(named, '-') ? "connector" : "framebuffer device", named,
			  scan->names);
	else if (scan->worst == CARD_FREE && scan->names[0])
		error_set(error, "no screen is connected to %s", named ? named : scan->names);
	else if (scan->worst == CARD_FREE)
		error_set(error, "there is no display card in " DRM_DIR_NAME ", and no /dev/fb0");
}

struct scan_result scan_displays(const struct display_request *request,
				 const struct display_surveyor *surveyor)
{
	struct scan scan = {.request = request, .surveyor = surveyor, .result.target = NO_TARGET};
	struct target *best = &scan.result.target;
	visit_paths(DRM_DIR_NAME "/card[0-9]*", scan_card, &scan);
	if (best->rank == RANK_UNUSABLE || (request->connector && !scan.named_exists))
		visit_paths("/dev/fb[0-9]*", scan_fbdev, &scan);
	bool any_will_do = !request->connector || (request->may_substitute && !scan.named_exists);
	scan.result.found =
		best->rank == RANK_NAMED || (best->rank != RANK_UNUSABLE && any_will_do);
	best->makeshift =
		best->connector && best->rank < (request->connector ? RANK_NAMED : RANK_VIRTUAL);
	if (!scan.result.found) {
		target_finish(best);
		explain_failure(&scan);
	}
	return scan.result;
}

void target_finish(struct target *target)
{
	drmModeFreeConnector(target->connector);
	target->connector = NULL;
	card_close(&target->card);
	fbdev_close(&target->fbdev);
}

bool target_beats(const struct target *target, const struct target *other)
{
	return target->rank != other->rank ? target->rank > other->rank
					   : strcmp(target->place, other->place) < 0;
}

struct display_info target_describe(const struct target *target, const drmModeModeInfo *mode,
				    const struct display_request *request)
{
	const drmModeConnector *connector = target->connector;
	struct display_info info = {
		.is_fbdev = !connector,
		.mode = mode_summary(mode),
		.mode_as_asked = mode_matches(mode, request->mode),
		.rotation = max_int(request->rotation, 0),
		.pixel_aspect = request->pixel_aspect.x ? request->pixel_aspect
							: mode_pixel_aspect(mode, connector),
	};
	TEXT_SET(info.connector, "%s", target->name);
	if (connector && request->rotation == ROTATION_OF_PANEL)
		info.rotation = rotation_for_orientation(
			property_read(target->card.fd, connector->connector_id, "panel orientation")
				.value);
	info.picture = surface_picture_size(&(struct surface){.width = info.mode.width,
							      .height = info.mode.height,
							      .rotation = info.rotation,
							      .pixel_aspect = info.pixel_aspect});
	return info;
}

bool display_survey(const struct display_request *request, const struct display_surveyor *surveyor,
		    struct display_info *chosen, struct error *error)
{
	struct scan_result scan = scan_displays(request, surveyor);
	if (!scan.found) {
		*error = scan.error;
		return false;
	}
	const drmModeConnector *connector = scan.target.connector;
	drmModeModeInfo mode =
		connector ? connector->modes[0] : mode_of_surface(&scan.target.fbdev.surface);
	*chosen = target_describe(&scan.target, &mode, request);
	target_finish(&scan.target);
	return true;
}
