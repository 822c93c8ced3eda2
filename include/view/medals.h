/* What each medal is called when it is won. */
#pragma once

#include "base/language.h"
#include "game/builtin.h"

static inline const char *medal_text(enum medal medal)
{
	static const char *const texts[] = {[MEDAL_BRONZE] = N_("Bronze medal!"),
					    [MEDAL_SILVER] = N_("Silver medal!"),
					    [MEDAL_GOLD] = N_("Gold medal!")};
	return medal ? _(texts[medal]) : "";
}
