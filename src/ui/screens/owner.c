/* The owner's menu, and its pages of settings, whose rows come from the table of settings. */
#include "owner.h"

#include "../code_lock.h"

#include <string.h>

struct page {
	struct screen screen;
	enum owner_page page;
};

static const char *const page_names[] = {
	[PAGE_LOOK] = N_("Language, look and sound"),
	[PAGE_PICTURE] = N_("Picture"),
	[PAGE_VISITORS] = N_("Visitors"),
	[PAGE_SCORES] = N_("Scores and tournament"),
};

/* The `item`th row of the page; false past the last. */
static bool find_row(const struct page *page, int item, struct setting_row *row)
{
	const struct session *session = page->screen.session;
	for (int i = 0; HOST(session, owner.setting_row, i, row); i++) {
		if (row->page == page->page && row->applies && !item--)
			return true;
	}
	return false;
}

static void make_public(struct session *session)
{
	HOST(session, owner.set_setting, "venue", "public");
}

static void change_focused(void *self, int step)
{
	const struct page *page = self;
	struct session *session = page->screen.session;
	const struct house_rules *house = HOST(session, owner.house_rules);
	struct setting_row row;
	char text[VIEW_NOTICE_SIZE];
	find_row(page, page->screen.focus, &row);
	/* In public with no code, this menu could never be opened again. */
	bool needs_code = !row.fixed_by && !strcmp(row.name, "venue") &&
			  house->venue == VENUE_HOME && !code_lock_has_code(session->lock);
	for (int i = 0; needs_code && strcmp(row.name, "owner-code") != 0; i++)
		HOST(session, owner.setting_row, i, &row);
	if (row.fixed_by) {
		TEXT_SET(text, _("%s: fixed by %s"), row.label, row.fixed_by);
		notice_post(session->notice, text);
	} else if (!strcmp(row.name, "owner-code")) {
		code_choose(session, needs_code ? make_public : NULL);
	} else if (!strcmp(row.name, "hours")) {
		hours_open(session);
	} else {
		HOST(session, owner.step_setting, row.name, step);
	}
}

static void choose_focused(void *self)
{
	change_focused(self, 1);
}

static void add_row(const struct session *session, struct setting_row *row, struct menu *menu)
{
	const struct house_rules *house = HOST(session, owner.house_rules);
	char value[VIEW_TEXT_SIZE];
	if (!strcmp(row->name, "owner-code"))
		TEXT_SET(row->value, "%s",
			 code_lock_has_code(session->lock) ? C_("code", "Set")
							   : C_("code", "None"));
	if (!strcmp(row->name, "hours"))
		hours_sum_up(&house->hours, row->value);
	if (!strcmp(row->name, "theme"))
		theme_title(row->value, row->value);
	if (!strcmp(row->name, "level"))
		level_id_title(row->value);
	TEXT_SET(value, row->fixed_by ? _("%s (fixed)") : "%s", row->value);
	if (row->has_steps && !row->fixed_by)
		menu_selector(menu, row->label, value, change_focused);
	else
		menu_add(menu, STYLE_ROW, row->label, value,
			 (struct menu_entry){.choose = choose_focused});
}

static void remove_code(void *self)
{
	HOST(screen_session(self), owner.set_setting, "owner-code", "none");
	screen_close(self);
}

static void ask_to_remove_code(void *self)
{
	question_open(screen_session(self), _("Open this menu to everyone?"), "",
		      _("Remove the code"), remove_code);
}

/* In public the menu would go with it. */
static bool may_remove_code(const struct session *session, const struct setting_row *row)
{
	return !strcmp(row->name, "owner-code") && !row->fixed_by &&
	       code_lock_has_code(session->lock) && session->venue->trusts_everyone;
}

static void describe_page(const void *self, struct view *view, struct menu *menu)
{
	const struct page *page = self;
	struct setting_row row;
	bool offers_removal = false;
	view->form = FORM_PAGE;
	view->test_picture = page->page == PAGE_PICTURE;
	TEXT_SET(view->panel.heading, "%s", _(page_names[page->page]));
	TEXT_SET(view->panel.lines[0], " "); /* or the rows would move with the focus */
	for (int i = 0; find_row(page, i, &row); i++) {
		add_row(page->screen.session, &row, menu);
		offers_removal |= may_remove_code(page->screen.session, &row);
		if (i == page->screen.focus)
			TEXT_SET(view->panel.lines[0], "%s", row.about);
		if (row.fixed_by && (i == page->screen.focus || !view->panel.lines[1][0]))
			TEXT_SET(view->panel.lines[1], _("%s: fixed by %s"), row.label,
				 row.fixed_by);
	}
	if (offers_removal)
		menu_button(menu, _("Remove the code"), ask_to_remove_code);
	if (page->page == PAGE_SCORES)
		menu_link(menu, _("Edit the scores"), score_admin_open);
	menu_button(menu, _("Back"), screen_close);
	hint_menu(self, view);
}

static const struct screen_type page_screen = {
	.name = "owner",
	.describe = describe_page,
	.back = screen_close,
};

static void show_page(void *self)
{
	const struct screen *owner = self;
	struct page *page = screen_open(owner->session, &page_screen, sizeof(*page));
	page->page = (enum owner_page)owner->focus;
}

static void copy_to_card(void *self)
{
	HOST(screen_session(self), exchange_with_card);
}

static void add_card_row(const struct session *session, struct menu *menu)
{
	enum exchange_state card = HOST(session, exchange_state);
	if (card != EXCHANGE_UNAVAILABLE)
		menu_button(menu,
			    card == EXCHANGE_BUSY ? _("Copying: do not switch off")
						  : _("Copy to and from the card"),
			    copy_to_card);
}

static void restart(void *self)
{
	HOST(screen_session(self), power, POWER_RESTART);
}

static void shut_down(void *self)
{
	HOST(screen_session(self), power, POWER_SHUT_DOWN);
}

static void ask_to_restart(void *self)
{
	question_open(screen_session(self), _("Restart the machine?"), "", C_("machine", "Restart"),
		      restart);
}

void ask_to_shut_down(void *self)
{
	question_open(screen_session(self), _("Switch the machine off?"), "", _("Shut down"),
		      shut_down);
}

static void describe(const void *self, struct view *view, struct menu *menu)
{
	view->form = FORM_PAGE;
	TEXT_SET(view->panel.heading, "%s", _("Owner's menu"));
	for (int i = 0; i < COUNT_OF(page_names); i++)
		menu_button(menu, _(page_names[i]), show_page);
	menu_link(menu, _("Controllers"), controllers_open);
	menu_link(menu, _("Date and time"), clock_open);
	menu_link(menu, _("Counts"), counts_open);
	menu_link(menu, _("Check the box"), report_open);
	add_card_row(screen_session(self), menu);
	menu_button(menu, C_("machine", "Restart"), ask_to_restart);
	menu_button(menu, _("Shut down"), ask_to_shut_down);
	menu_button(menu, _("Back"), screen_close_all);
	hint_menu(self, view);
}

static const struct screen_type owner_screen = {
	.name = "owner",
	.describe = describe,
	.back = screen_close_all,
	.is_owners_menu = true,
};

void owner_open(struct session *session)
{
	screen_open(session, &owner_screen, sizeof(struct screen));
}
