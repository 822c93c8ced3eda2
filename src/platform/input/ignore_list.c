#include "ignore_list.h"

#include "base/text.h"

#include <string.h>

static const char *skip_blanks(const char *text)
{
	return text + strspn(text, " \t");
}

static bool is_item(const char *item, const char *name)
{
	name = skip_blanks(name);
	size_t length = strlen(name);
	while (length && name[length - 1] == ' ')
		length--;
	return length && strncasecmp(item, name, length) == 0 &&
	       strcspn(skip_blanks(item + length), ",") == 0;
}

bool ignore_list_has(const char *list, const struct libevdev *evdev)
{
	char name[128], id[16], short_id[16];
	int vendor = libevdev_get_id_vendor(evdev), product = libevdev_get_id_product(evdev);
	text_copy(name, sizeof(name), libevdev_get_name(evdev));
	TEXT_SET(id, "%04x:%04x", vendor, product);
	TEXT_SET(short_id, "%x:%x", vendor, product);
	for (const char *item = list; item; item = strchr(item, ',')) {
		item = skip_blanks(item + (*item == ','));
		if (is_item(item, name) || is_item(item, id) || is_item(item, short_id))
			return true;
	}
	return false;
}
