/* Which letter each key of a keyboard types. */
#pragma once

#include <linux/input-event-codes.h>

/* By key code: 'A' to 'Z', '0' to '9', '\b' or 0. */
struct keymap {
	char letters[KEY_102ND + 1];
};

struct keymap keymap_us(void);
/* The US one if no console can be asked, or if its keymap is not Latin. */
struct keymap keymap_of_console(void);

static inline char keymap_letter(const struct keymap *keymap, unsigned code)
{
	if (code >= sizeof(keymap->letters))
		return 0;
	return keymap->letters[code];
}
