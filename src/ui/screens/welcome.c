/* The first start: language, home or public, and for public the owner's code. Each answer is saved
 * as it is given, and what a config file says is not asked. */
#include "../code_lock.h"
#include "owner.h"

struct welcome {
	struct screen screen;
	bool has_asked_language;
};

static const struct screen_type language_screen;

static bool is_given(const struct session *session, const char *name)
{
	return HOST(session, owner.is_setting_given, name);
}

/* One that a file got wrong counts, or the first passer-by would choose it. */
static bool is_code_settled(const struct session *session)
{
	return code_lock_has_code(session->lock) || is_given(session, "owner-code");
}

static screen_call go_on;

static void choose_language(void *self)
{
	struct welcome *welcome = self;
	HOST(welcome->screen.session, owner.set_setting, "language",
	     language_codes[LANGUAGE_EN + welcome->screen.focus]);
	welcome->has_asked_language = true;
	go_on(self);
}

static void describe_languages(const void *self, struct view *view, struct menu *menu)
{
	view->form = FORM_PAGE;
	TEXT_SET(view->panel.heading, "%s", _("Welcome"));
	for (enum language language = LANGUAGE_EN; language < LANGUAGE_COUNT; language++)
		menu_button(menu, language_name(language), choose_language);
	hint_menu(self, view);
}

static void ask_language_again(void *self)
{
	screen_become(self, &language_screen, (int)language_in_use() - LANGUAGE_EN);
}

/* For someone who has chosen one that they cannot read. */
static void add_way_back(const struct welcome *welcome, struct menu *menu)
{
	char label[VIEW_TEXT_SIZE];
	TEXT_SET(label, language_in_use() == LANGUAGE_EN ? "%s" : "%s · Language", _("Language"));
	if (welcome->has_asked_language)
		menu_button(menu, label, ask_language_again);
}

static bool act_back(void *self, const struct action *action, struct view_target target)
{
	(void)target;
	if (action->kind != ACTION_BACK || !((struct welcome *)self)->has_asked_language)
		return false;
	ask_language_again(self);
	return true;
}

static void settle_at_home(void *self)
{
	HOST(screen_session(self), owner.set_setting, "venue", "home");
	go_on(self);
}

static void settle_in_public(struct session *session)
{
	HOST(session, owner.set_setting, "venue", "public");
	go_on(session->top);
}

static void choose_public(void *self)
{
	if (is_code_settled(screen_session(self)))
		settle_in_public(screen_session(self));
	else
		code_choose(screen_session(self), settle_in_public);
}

static void describe_venues(const void *self, struct view *view, struct menu *menu)
{
	view->form = FORM_PAGE;
	TEXT_SET(view->panel.heading, "%s", _("Where is this box?"));
	TEXT_SET(
		view->panel.lines[0], "%s",
		_("At home it remembers everything. In public it is locked, and you keep a code."));
	menu_button(menu, C_("setting", "At home"), settle_at_home);
	menu_button(menu, C_("setting", "In public"), choose_public);
	add_way_back(self, menu);
	hint_menu(self, view);
}

static void choose_code(void *self)
{
	code_choose(screen_session(self), NULL);
}

static void do_without_code(void *self)
{
	HOST(screen_session(self), owner.set_setting, "owner-code", "none");
	go_on(self);
}

static void describe_code(const void *self, struct view *view, struct menu *menu)
{
	view->form = FORM_PAGE;
	TEXT_SET(view->panel.heading, "%s", _("Owner's code"));
	TEXT_SET(view->panel.lines[0], "%s", _("In public, only a code opens the owner's menu"));
	menu_button(menu, _("Choose a code"), choose_code);
	menu_button(menu, _("Do without"), do_without_code);
	add_way_back(self, menu);
	hint_menu(self, view);
}

#define WELCOME .name = "welcome", .patience = NEVER, .is_welcome = true

static const struct screen_type language_screen = {WELCOME, .describe = describe_languages};
static const struct screen_type venue_screen = {WELCOME, .describe = describe_venues,
						.act = act_back};
static const struct screen_type code_screen = {WELCOME, .describe = describe_code, .act = act_back,
					       .uncovered = go_on};

/* NULL if there is none. */
static const struct screen_type *next_question(const struct session *session)
{
	if (!is_given(session, "language"))
		return &language_screen;
	if (!is_given(session, "venue"))
		return &venue_screen;
	bool needs_code = HOST(session, owner.house_rules)->venue == VENUE_PUBLIC &&
			  !is_code_settled(session);
	return needs_code ? &code_screen : NULL;
}

static void go_on(void *self)
{
	const struct screen_type *next = next_question(screen_session(self));
	if (next)
		screen_become(self, next, 0);
	else
		screen_close(self);
}

bool welcome_open(struct session *session)
{
	const struct screen_type *first = next_question(session);
	if (!first)
		return false;
	screen_open(session, first, sizeof(struct welcome));
	return true;
}
