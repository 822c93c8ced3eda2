#include "../unit/level_checks.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	check_level("input.gnl", data, size);
	return 0;
}
