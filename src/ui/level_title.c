#include "level_title.h"

#include "base/language.h"
#include "base/text.h"
#include "game/builtin.h"

#include <string.h>

struct level_title level_title_of(const char *name)
{
	struct level_title title;
	if (daily_date_in_name(name))
		TEXT_SET(title.text, _("Daily %s"), strchr(name, ' ') + 1);
	else
		TEXT_SET(title.text, "%s", C_("level", name));
	return title;
}

struct level_title level_title(const struct level *level)
{
	struct level_title title;
	TEXT_SET(title.text, "%s",
		 level->daily.date ? _("Daily") : level_title_of(level->name).text);
	return title;
}

void level_id_title(char id[VIEW_TEXT_SIZE])
{
	struct level level;
	if (level_id_parse(id).kind == LEVEL_DAILY)
		text_copy(id, VIEW_TEXT_SIZE, _("Daily"));
	else if (builtin_load(&level, id))
		text_copy(id, VIEW_TEXT_SIZE, level_title(&level).text);
}
