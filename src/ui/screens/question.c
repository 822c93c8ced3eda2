/* Asks before something that cannot be undone. */
#include "screens.h"

struct question {
	struct screen screen;
	char heading[VIEW_TEXT_SIZE], line[VIEW_TEXT_SIZE], yes_label[VIEW_TEXT_SIZE];
	screen_call *yes;
};

static void agree(void *self)
{
	const struct question *question = self;
	struct screen *asker = question->screen.below;
	screen_call *yes = question->yes;
	screen_close(self);
	yes(asker);
}

static void describe(const void *self, struct view *view, struct menu *menu)
{
	const struct question *question = self;
	view->form = FORM_PAGE;
	TEXT_SET(view->panel.heading, "%s", question->heading);
	TEXT_SET(view->panel.lines[0], "%s", question->line);
	menu_button(menu, question->yes_label, agree);
	menu_button(menu, _("Cancel"), screen_close);
	hint_menu(self, view);
}

static const struct screen_type question_screen = {
	.name = "question",
	.describe = describe,
	.back = screen_close,
};

void question_open(struct session *session, const char *heading, const char *line,
		   const char *yes_label, screen_call *yes)
{
	struct question *question = screen_open(session, &question_screen, sizeof(*question));
	TEXT_SET(question->heading, "%s", heading);
	TEXT_SET(question->line, "%s", line);
	TEXT_SET(question->yes_label, "%s", yes_label);
	question->yes = yes;
	question->screen.focus = 1;
}
