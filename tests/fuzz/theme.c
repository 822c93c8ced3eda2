/* Any bytes as a .theme file: either a whole, opaque palette, or a cause and no theme. */
#include "paint/theme.h"
#include "paint/palette.h"

#include <assert.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct error error = {0};
	bool parsed = theme_parse_custom("fuzz.theme", (const char *)data, size, &error);
	const struct palette *palette = &palettes[theme_custom];
	assert(parsed == (theme_names[theme_custom] != NULL));
	if (parsed)
		assert((palette->backdrop & palette->floor & palette->floor_odd & palette->text) >=
		       RGB(0));
	else
		assert(strstr(error.text, "fuzz.theme") == error.text);
	return 0;
}
