#include "notice.h"

#include "base/language.h"
#include "base/text.h"

#define NOTICE_TIME (6 * SECOND)
#define BRIEF_NOTICE_TIME (1500 * MILLISECOND)

void notice_post(struct notice *notice, const char *text)
{
	*notice = (struct notice){.time = NOTICE_TIME};
	text_copy(notice->text, sizeof(notice->text), text);
}

void notice_post_briefly(struct notice *notice, const char *text)
{
	notice_post(notice, text);
	notice->time = BRIEF_NOTICE_TIME;
}

void notice_post_fault(struct notice *notice, const char *sentence, const struct error *cause)
{
	char text[VIEW_NOTICE_SIZE];
	TEXT_SET(text, "%s · %s", sentence, cause->text);
	notice_post(notice, text);
}

void notice_post_bad_level(struct notice *notice, const struct error *cause)
{
	notice_post_fault(notice, _("This level cannot be played"), cause);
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
