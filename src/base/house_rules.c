#include "base/house_rules.h"

#include "base/geometry.h"

#include <string.h>

enum { DIRECTIONS_MIN = 3 }; /* or a child who waggles the stick would get in */

enum code_flaw owner_code_flaw(const char *letters)
{
	size_t length = strlen(letters);
	int directions = 0;
	for (enum direction direction = 0; direction < DIR_NONE; direction++)
		directions += strchr(letters, TURN_LETTERS[direction]) != NULL;
	if (length < OWNER_CODE_MIN || length > OWNER_CODE_MAX)
		return CODE_WRONG_LENGTH;
	return directions < DIRECTIONS_MIN ? CODE_TOO_PLAIN : CODE_IS_GOOD;
}
