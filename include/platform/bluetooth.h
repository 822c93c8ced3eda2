/* Finding, pairing and forgetting Bluetooth pads, through BlueZ. */
#pragma once

#include "platform/system.h"

struct bluetooth;

struct bluetooth *bluetooth_create(const struct system_link *link);
void bluetooth_destroy(struct bluetooth *bluetooth);

/* As last heard. From the first call on, the link's `changed` follows each change. */
const struct pad_list *bluetooth_pads(struct bluetooth *bluetooth);

/* Only during a search can anything pair, and then only what bluetooth_pair() names. */
void bluetooth_search(struct bluetooth *bluetooth, bool on);
/* Pairs it, lets it come back by itself, and connects it. One at a time. */
void bluetooth_pair(struct bluetooth *bluetooth, const char *id);
void bluetooth_unpair(struct bluetooth *bluetooth, const char *id);
