/* The language, the fonts and the owner's look. */
#include "report.h"

#include "../host_look.h"
#include "base/text.h"
#include "base/util.h"
#include "gfx/scene.h"
#include "paint/theme.h"
#include "platform/fonts.h"
#include "store/levels.h"

#include <stdlib.h>

static void report_look_fault(void *context, const char *sentence, const struct error *cause)
{
	report_problem(context, "%s", cause->text);
	(void)sentence;
	report_fix("mend or replace the file; the game goes on without it");
}

/* False, with a problem reported, if `text` has a character that no font draws. */
static bool check_text(struct report *report, struct scene *scene, const char *what,
		       const char *text)
{
	uint32_t missing = scene_missing_character(scene, text);
	if (!missing)
		return true;
	report_problem(report, "no font has U+%04X, so %s (%s) shows question marks", missing, what,
		       text);
	report_fix("sudo apt-get install fontconfig %s",
		   text_has_cjk(text) ? "fonts-wqy-microhei" : "fonts-noto-core");
	return false;
}

static void check_level_names(struct report *report, struct scene *scene)
{
	struct level_list list;
	level_list_init(&list);
	struct level *level = allocate(1, sizeof(*level));
	for (int i = 0; i < list.count; i++)
		if (levels_load(level, &list, list.entries[i]->id, &(struct error){0}) &&
		    !check_text(report, scene, "a level's name", level->name))
			break;
	free(level);
	level_list_finish(&list);
}

void examine_language(struct report *report)
{
	const struct settings *settings = report->settings;
	struct font_source *fonts = fonts_create(NEVER);
	struct scene *scene = scene_create();
	struct look look;
	struct font_file file;
	scene_use_fonts(scene, fonts);
	language_use(settings->choices.language);
	report_line("Language: %s%s", language_codes[language_in_use()],
		    settings->choices.language ? "" : ", from the locale");

	/* The menus offer every language, whichever is set. */
	bool has_fonts = true;
	for (enum language language = LANGUAGE_EN; has_fonts && language < LANGUAGE_COUNT;
	     language++)
		has_fonts = check_text(report, scene, language_codes[language],
				       language_name(language));
	if (has_fonts && fonts->find(fonts->context, L'中', &file) == FONT_FOUND)
		report_line("Font for Chinese and Japanese: %s", file.path);
	check_level_names(report, scene);

	look_load(&look, settings, report_look_fault, report);
	check_text(report, scene, "the title", look.title);
	if (look.logo.pixels)
		report_line("Logo: %s", settings->logo);
	if (theme_names[theme_custom])
		report_line("Theme: %s", settings->theme_file);
	look_finish(&look);
	scene_destroy(scene);
	fonts_destroy(fonts);
}
