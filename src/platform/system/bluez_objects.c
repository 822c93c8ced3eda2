#include "bluez_objects.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

struct device {
	struct pad pad;
	char icon[32];	 /* BlueZ's reading of the class, or of Low Energy's appearance */
	bool is_hid;	 /* by its class, its appearance or its services */
	bool is_powered; /* of an adapter */
};

static int read_services(sd_bus_message *message, struct device *device)
{
	int result = sd_bus_message_enter_container(message, 'v', "as");
	if (result <= 0)
		return result;
	sd_bus_message_enter_container(message, 'a', "s");
	for (const char *uuid; sd_bus_message_read(message, "s", &uuid) > 0;)
		device->is_hid |= strcmp(uuid, "00001124-0000-1000-8000-00805f9b34fb") == 0 ||
				  strcmp(uuid, "00001812-0000-1000-8000-00805f9b34fb") == 0;
	sd_bus_message_exit_container(message);
	return sd_bus_message_exit_container(message);
}

/* BlueZ has no icon for a peripheral that is of no one kind, as many pads are. Old ones, which
 * want a PIN, list no services before they are paired. */
static int read_class(sd_bus_message *message, struct device *device)
{
	enum { PERIPHERAL = 5 };
	uint32_t class = 0;
	int result = sd_bus_message_read(message, "v", "u", &class);
	device->is_hid |= (class >> 8 & 0x1f) == PERIPHERAL;
	return result;
}

static int read_appearance(sd_bus_message *message, struct device *device)
{
	enum { HUMAN_INTERFACE = 15 };
	uint16_t appearance = 0;
	int result = sd_bus_message_read(message, "v", "q", &appearance);
	device->is_hid |= appearance >> 6 == HUMAN_INTERFACE;
	return result;
}

static int take_property(void *context, const char *name, sd_bus_message *message)
{
	struct device *device = context;
	struct pad *pad = &device->pad;
	if (strcmp(name, "Alias") == 0)
		return bus_read_text(message, pad->name, sizeof(pad->name));
	if (strcmp(name, "Icon") == 0)
		return bus_read_text(message, device->icon, sizeof(device->icon));
	if (strcmp(name, "Paired") == 0)
		return bus_read_switch(message, &pad->is_paired);
	if (strcmp(name, "Connected") == 0)
		return bus_read_switch(message, &pad->is_connected);
	if (strcmp(name, "Powered") == 0)
		return bus_read_switch(message, &device->is_powered);
	if (strcmp(name, "Class") == 0)
		return read_class(message, device);
	if (strcmp(name, "Appearance") == 0)
		return read_appearance(message, device);
	if (strcmp(name, "UUIDs") == 0)
		return read_services(message, device);
	pad->is_in_range |= strcmp(name, "RSSI") == 0; /* only what this search has heard has one */
	return 0;
}

static int rank(const struct pad *pad)
{
	return 2 * pad->is_paired + pad->is_gamepad;
}

static void add_device(struct bluez_objects *objects, const struct device *device)
{
	struct pad pad = device->pad;
	pad.is_gamepad = strcmp(device->icon, "input-gaming") == 0;
	bool is_input = device->icon[0] ? strncmp(device->icon, "input-", strlen("input-")) == 0
					: device->is_hid;
	if (!is_input || !(pad.is_paired || pad.is_in_range))
		return;
	if (objects->count < PADS_MAX) {
		objects->pads[objects->count++] = pad;
		return;
	}
	struct pad *least = objects->pads;
	for (int i = 1; i < PADS_MAX; i++)
		if (rank(&objects->pads[i]) < rank(least))
			least = &objects->pads[i];
	if (rank(least) < rank(&pad))
		*least = pad;
}

/* A box's own adapter may be blocked by rfkill, with a working one plugged in beside it. */
static void add_adapter(struct bluez_objects *objects, const char *path, bool is_powered)
{
	bool is_better =
		is_powered != objects->is_powered ? is_powered : strcmp(path, objects->adapter) < 0;
	if (objects->adapter[0] && !is_better)
		return;
	TEXT_SET(objects->adapter, "%s", path);
	objects->is_powered = is_powered;
}

static void read_interfaces(struct bluez_objects *objects, const char *path, sd_bus_message *reply)
{
	bool fits = strlen(path) < sizeof(objects->adapter);
	sd_bus_message_enter_container(reply, 'a', "{sa{sv}}");
	while (sd_bus_message_enter_container(reply, 'e', "sa{sv}") > 0) {
		const char *interface = "";
		struct device device = {0};
		TEXT_SET(device.pad.id, "%s", path);
		sd_bus_message_read(reply, "s", &interface);
		bus_read_properties(reply, take_property, &device);
		sd_bus_message_exit_container(reply);
		if (fits && strcmp(interface, "org.bluez.Device1") == 0)
			add_device(objects, &device);
		if (fits && strcmp(interface, "org.bluez.Adapter1") == 0)
			add_adapter(objects, path, device.is_powered);
	}
	sd_bus_message_exit_container(reply);
}

static int compare_pads(const void *a, const void *b)
{
	return strcmp(((const struct pad *)a)->id, ((const struct pad *)b)->id);
}

void bluez_objects_read(struct bluez_objects *objects, sd_bus_message *reply)
{
	sd_bus_message_enter_container(reply, 'a', "{oa{sa{sv}}}");
	while (sd_bus_message_enter_container(reply, 'e', "oa{sa{sv}}") > 0) {
		const char *path = "";
		sd_bus_message_read(reply, "o", &path);
		read_interfaces(objects, path, reply);
		sd_bus_message_exit_container(reply);
	}
	qsort(objects->pads, (size_t)objects->count, sizeof(objects->pads[0]), compare_pads);
}
