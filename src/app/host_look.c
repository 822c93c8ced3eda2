#include "host_look.h"

#include "base/text.h"
#include "paint/theme.h"
#include "store/look_files.h"

#include <stdlib.h>
#include <string.h>

static bool theme_load(const char named[PATH_MAX], struct error *error)
{
	char path[PATH_MAX];
	size_t size;
	memcpy(path, named, sizeof(path));
	char *text = theme_file_read(path, &size, error);
	bool loaded = text && theme_parse_custom(path, text, size, error);
	free(text);
	return loaded;
}

void look_load(struct look *look, const struct settings *settings, look_fault_handler *on_fault,
	       void *context)
{
	struct error error;
	*look = (struct look){0};
	if (strcmp(settings->title, "none") != 0)
		TEXT_SET(look->title, "%s", settings->title);
	if (settings->logo[0] && !logo_load(&look->logo, settings->logo, &error))
		on_fault(context, N_("The logo cannot be used"), &error);
	if (settings->theme_file[0] && !theme_load(settings->theme_file, &error))
		on_fault(context, N_("The theme cannot be used"), &error);
}

void look_finish(struct look *look)
{
	free(look->logo.pixels);
	theme_forget_custom();
}
