/* The `ignore-device` setting: names and VENDOR:PRODUCT in hex, between commas. No I/O. */
#pragma once

#include <libevdev/libevdev.h>
#include <stdbool.h>

/* Case and outer blanks do not count. A name may hold commas itself. */
bool ignore_list_has(const char *list, const struct libevdev *evdev);
