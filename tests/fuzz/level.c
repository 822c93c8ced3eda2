#include "../unit/level_checks.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	check_level("input.level", data, size);
	return 0;
}
