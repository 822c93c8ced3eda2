#include "notice.h"

#include "base/text.h"

void notice_post(struct notice *notice, const char *text, nanos time)
{
	*notice = (struct notice){.time = time};
	text_copy(notice->text, sizeof(notice->text), text);
}

nanos notice_advance(struct notice *notice, nanos now)
{
	if (!notice->until)
		notice->until = now + notice->time;
	if (now < notice->until)
		return notice->until;
	*notice = (struct notice){0};
	return NEVER;
}

void notice_hide(struct notice *notice)
{
	notice->until = 0;
}
