/* Items in a terminal. Colours are few, so pickups have a character as well. */
#pragma once

#include "base/grid.h"
#include "game/pickups.h"

struct item_sign {
	uint8_t ink, character;
};

/* From the table in art_pickups.c. */
struct item_sign item_sign(enum item_kind kind);
