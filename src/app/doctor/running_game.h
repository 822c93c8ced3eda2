/* Tells a device that the game itself is using from one that another program is. */
#pragma once

#include <stdbool.h>

/* Whether a running kmsnake has open a node that matches this glob(7) pattern, or may have, if this
 * user cannot look. */
bool game_holds(const char *pattern);
