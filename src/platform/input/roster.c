#include "roster.h"

#include "base/hash.h"

#include <stdio.h>
#include <string.h>

static const char *or_empty(const char *text)
{
	return text ? text : "";
}

static uint64_t model_of(const struct libevdev *evdev)
{
	uint64_t hash = hash_add_text(0, or_empty(libevdev_get_name(evdev)));
	hash = hash_add(hash, (uint64_t)libevdev_get_id_vendor(evdev));
	return hash_scramble(hash_add(hash, (uint64_t)libevdev_get_id_product(evdev))) | 1;
}

/* The interfaces of one USB device differ only in the "/inputN" that ends their `phys`. */
static uint64_t housing_of(const struct libevdev *evdev)
{
	char socket[128];
	const char *serial = or_empty(libevdev_get_uniq(evdev));
	snprintf(socket, sizeof(socket), "%s", or_empty(libevdev_get_phys(evdev)));
	char *interface = strstr(socket, "/input");
	if (interface)
		*interface = '\0';
	if (!*serial && !*socket)
		return 0;
	uint64_t hash = hash_add_text(hash_add_text(0, serial), socket);
	hash = hash_add(hash, (uint64_t)libevdev_get_id_vendor(evdev));
	return hash_scramble(hash_add(hash, (uint64_t)libevdev_get_id_product(evdev))) | 1;
}

static struct roster_entry *find_device(struct roster *roster, uint64_t device)
{
	for (int i = 0; i < roster->count; i++)
		if (roster->entries[i].identity.device == device)
			return &roster->entries[i];
	return NULL;
}

/* The one that left from this address; of twins that share a serial number, the one from this
 * socket. Failing that, a device with no serial number may have moved to another socket: then the
 * last of its model to leave. Pads on one adapter return in the order that they first came. */
static struct roster_entry *find_absent(struct roster *roster, uint64_t model, uint64_t address,
					uint64_t housing, bool may_have_moved)
{
	struct roster_entry *same = NULL, *latest = NULL;
	for (int i = 0; i < roster->count; i++) {
		struct roster_entry *entry = &roster->entries[i];
		if (!entry->left || entry->identity.model != model)
			continue;
		if (entry->address == address && entry->housing == housing)
			return entry;
		if (entry->address == address && !same)
			same = entry;
		if (may_have_moved &&
		    (!latest || (entry->left > latest->left && entry->housing != latest->housing)))
			latest = entry;
	}
	return same ? same : latest;
}

static struct roster_entry *find_room(struct roster *roster)
{
	if (roster->count < ROSTER_SIZE)
		return &roster->entries[roster->count++];
	struct roster_entry *oldest = NULL;
	for (int i = 0; i < ROSTER_SIZE; i++) {
		struct roster_entry *entry = &roster->entries[i];
		if (entry->left && (!oldest || entry->left < oldest->left))
			oldest = entry;
	}
	return oldest;
}

/* Twins at one address are numbered in the order that they come, the same at every start. */
static uint64_t unused_device(struct roster *roster, uint64_t address)
{
	for (uint64_t twin = 0;; twin++) {
		uint64_t device = hash_scramble(hash_add(address, twin)) | 1;
		if (!find_device(roster, device))
			return device;
	}
}

/* Whether the controller's nodes that are here, if any, would have this one among them. */
static bool may_join(const struct roster *roster, const struct roster_entry *node,
		     uint64_t controller)
{
	for (int i = 0; i < roster->count; i++) {
		const struct roster_entry *other = &roster->entries[i];
		if (other != node && !other->left && other->identity.controller == controller &&
		    (!node->housing || other->housing != node->housing ||
		     profiles_are_rivals(&other->profile, &node->profile)))
			return false;
	}
	return true;
}

/* A sibling's; else the one that it had, whichever of its nodes is back first. */
static uint64_t controller_of(const struct roster *roster, const struct roster_entry *node,
			      uint64_t before)
{
	for (int i = 0; i < roster->count; i++) {
		const struct roster_entry *other = &roster->entries[i];
		if (other != node && !other->left &&
		    may_join(roster, node, other->identity.controller))
			return other->identity.controller;
	}
	uint64_t controller = before ? before : node->identity.device;
	while (!may_join(roster, node, controller))
		controller = hash_scramble(controller) | 1;
	return controller;
}

struct identity roster_arrive(struct roster *roster, const struct libevdev *evdev,
			      const struct profile *profile)
{
	if (profile->built_in) {
		uint64_t board = hash_add_text(0, "built-in buttons");
		return (struct identity){board, board, board};
	}
	const char *serial = or_empty(libevdev_get_uniq(evdev));
	/* A spare node must not count as a twin of its namesake, which would renumber that. */
	uint64_t model = model_of(evdev) ^ (profile->spare ? 2 : 0);
	uint64_t address =
		hash_add_text(model, *serial ? serial : or_empty(libevdev_get_phys(evdev)));
	uint64_t housing = housing_of(evdev);
	struct roster_entry *entry = find_absent(roster, model, address, housing, !*serial);
	uint64_t device = entry ? entry->identity.device : unused_device(roster, address);
	uint64_t controller = entry ? entry->identity.controller : 0;
	if (!entry)
		entry = find_room(roster);
	if (!entry)
		return (struct identity){0};
	*entry = (struct roster_entry){.identity = {.device = device, .model = model},
				       .address = address,
				       .housing = housing,
				       .profile = *profile};
	entry->identity.controller = controller_of(roster, entry, controller);
	return entry->identity;
}

void roster_leave(struct roster *roster, uint64_t device)
{
	struct roster_entry *entry = find_device(roster, device);
	if (entry)
		entry->left = ++roster->departures;
}
