/* A passing message. Its time runs only while somebody can see it. */
#pragma once

#include "base/log.h"
#include "view/view.h"

/* Zeroed, there is none. */
struct notice {
	char text[VIEW_NOTICE_SIZE];
	nanos time;  /* for which it shows */
	nanos until; /* 0 while it waits to be seen */
};

void notice_post(struct notice *notice, const char *text);
void notice_post_briefly(struct notice *notice, const char *text);
/* A translated sentence, and the cause as the log has it. */
void notice_post_fault(struct notice *notice, const char *sentence, const struct error *cause);
void notice_post_bad_level(struct notice *notice, const struct error *cause);
/* For each moment at which it can be seen. Returns when it will go, or NEVER if it has. */
nanos notice_advance(struct notice *notice, nanos now);
/* It will get its whole time again. */
void notice_hide(struct notice *notice);
