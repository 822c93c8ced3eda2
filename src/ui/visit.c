#include "visit.h"

#include "base/language.h"
#include "base/text.h"
#include "base/util.h"
#include "host.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { VOLUME_STEP = 10 };

struct visit_terms {
	const struct ui_host *host;
	struct visit fresh;
	const char *const *themes;
	int loudest;
	bool is_remembered;
};

void visit_init(struct visit *visit, const struct ui_host *host)
{
	*visit = (struct visit){.terms = allocate(1, sizeof(*visit->terms))};
	visit->terms->host = host;
}

void visit_finish(struct visit *visit)
{
	free(visit->terms);
}

static void begin(struct visit *visit)
{
	*visit = visit->terms->fresh;
	language_use(visit->choices.language);
}

static struct level_id first_home(const struct ui_options *options)
{
	if (options->level)
		return level_id_parse(options->level);
	return options->house.tournament ? level_id_builtin(LEVEL_CLASSIC, 1)
					 : level_id_parse(options->choices.level);
}

void visit_set_terms(struct visit *visit, const struct ui_options *options,
		     const struct venue *venue)
{
	struct visit_terms *terms = visit->terms;
	terms->fresh = (struct visit){
		.choices = options->choices,
		.home = first_home(options),
		.home_is_given = options->level,
		.bots = options->bots,
		.bot_skill = options->bots ? options->skills[0] : SKILL_NORMAL,
		.terms = terms,
	};
	terms->themes = options->themes;
	terms->loudest = venue->trusts_everyone ? 100 : options->choices.volume;
	terms->is_remembered = venue->remembers;
	begin(visit);
}

void visit_end(struct visit *visit)
{
	if (!visit->terms->is_remembered)
		begin(visit);
}

void visit_remember(const struct visit *visit)
{
	if (visit->terms->is_remembered)
		HOST(visit->terms, save_choices, &visit->choices);
}

void visit_set_home(struct visit *visit, const struct level_id *id)
{
	visit->home = *id;
	snprintf(visit->choices.level, LEVEL_ID_SIZE, "%.*s", LEVEL_ID_SIZE - 1, id->text);
}

void visit_adjust_volume(struct visit *visit, int step)
{
	visit->choices.volume =
		clamp_int(visit->choices.volume + step * VOLUME_STEP, 0, visit->terms->loudest);
}

void visit_set_language(struct visit *visit, enum language language)
{
	visit->choices.language = language;
	language_use(language);
}

int visit_theme(const struct visit *visit)
{
	for (int i = 0; visit->terms->themes[i]; i++)
		if (strcmp(visit->terms->themes[i], visit->choices.theme) == 0)
			return i;
	return 0;
}

const char *visit_theme_name(const struct visit *visit)
{
	return visit->terms->themes[visit_theme(visit)];
}

void visit_adjust_theme(struct visit *visit, int step)
{
	const char *const *themes = visit->terms->themes;
	int count = 1;
	while (themes[count])
		count++;
	TEXT_SET(visit->choices.theme, "%s", themes[wrap_int(visit_theme(visit) + step, count)]);
}
