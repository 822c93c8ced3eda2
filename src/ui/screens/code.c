/* The owner's code: entering it, choosing it, and entering it blind while the box is closed. It is
 * never shown, and each direction makes the same sound. */
#include "../code_lock.h"
#include "owner.h"

#include <string.h>

#define FORGOTTEN_AFTER (15 * SECOND)

enum purpose { TO_OPEN, TO_CHOOSE };

struct code {
	struct screen screen;
	enum purpose purpose;
	int length; /* may run past what is kept, which then matches nothing */
	char letters[OWNER_CODE_MAX + 2];
	char first[OWNER_CODE_MAX + 2]; /* the entry that is to be repeated, or empty */
	nanos pressed_at;
	const char *remark;
	void (*then)(struct session *session);
};

/* By touch the first four items are the directions. */
enum { ITEM_ENTER = DIR_NONE };

static void try_to_open(struct code *code, const char *first, const char *letters)
{
	struct session *session = code->screen.session;
	if (!*first && code_lock_wants_again(session->lock, letters, session->now)) {
		TEXT_SET(code->first, "%s", letters);
		return;
	}
	enum code_verdict verdict = code_lock_try(session->lock, first, letters, session->now);
	if (verdict == CODE_WRONG)
		code->remark = N_("That was not the code");
	if (verdict != CODE_RIGHT)
		return;
	assert(owner_is_offered(session));
	screen_close(code);
	owner_open(session);
}

static void keep(struct code *code, const char *letters)
{
	struct session *session = code->screen.session;
	void (*then)(struct session * session) = code->then;
	char notice[VIEW_NOTICE_SIZE];
	code_lock_choose(session->lock, letters);
	TEXT_SET(notice, _("The code is set. The owner's menu is under %s"),
		 title_options_label(session));
	notice_post(session->notice, notice);
	screen_close(code);
	if (then)
		then(session);
}

static void try_to_choose(struct code *code, const char *first, const char *letters)
{
	enum code_flaw flaw = owner_code_flaw(letters);
	if (*first && !strcmp(letters, first))
		keep(code, letters);
	else if (*first)
		code->remark = N_("The two were not the same");
	else if (flaw == CODE_WRONG_LENGTH)
		code->remark = N_("That was too short or too long");
	else if (flaw == CODE_TOO_PLAIN)
		code->remark = N_("Use three directions or more");
	else
		TEXT_SET(code->first, "%s", letters);
}

static void clear(struct code *code)
{
	memset(code->letters, 0, sizeof(code->letters));
	code->first[0] = '\0';
	code->length = 0;
}

/* Whoever comes next may be somebody else. Returns when that is due. */
static nanos forget_when_left(void *self)
{
	struct code *code = self;
	if (code->screen.session->now >= code->pressed_at + FORGOTTEN_AFTER)
		clear(code);
	return code->length || code->first[0] ? code->pressed_at + FORGOTTEN_AFTER : NEVER;
}

static void enter(void *self)
{
	struct code *code = self;
	const struct code entered = *code;
	clear(code);
	code->pressed_at = code->screen.session->now;
	(code->purpose == TO_OPEN ? try_to_open : try_to_choose)(code, entered.first,
								 entered.letters);
}

static void add(struct code *code, enum direction direction)
{
	assert(direction < DIR_NONE);
	code->pressed_at = code->screen.session->now;
	code->remark = NULL;
	if (code->length <= OWNER_CODE_MAX)
		code->letters[code->length++] = TURN_LETTERS[direction];
}

/* With nothing entered, the one button leads back. */
static bool act(void *self, const struct action *action, struct view_target target)
{
	struct code *code = self;
	bool is_tap = action->kind == ACTION_TAP;
	if (action->kind == ACTION_BACK || (is_tap && target.item >= ITEM_ENTER))
		return false;
	if (action->kind == ACTION_STEER || (is_tap && target.item >= 0)) {
		add(code, is_tap ? (enum direction)target.item : action->direction);
		session_sound(code->screen.session, SOUND_MOVE);
	} else if (!is_tap && action->kind != ACTION_KEY) {
		(code->length ? enter : screen_close)(code);
	}
	return true;
}

static void tap_enter(void *self)
{
	((struct screen *)self)->focus = -1;
	enter(self);
}

static void describe(const void *self, struct view *view, struct menu *menu)
{
	static const char *const headings[] = {N_("Owner's code"), N_("Choose a code")};
	static const char *const directions[] = {N_("Up"), N_("Right"), N_("Down"), N_("Left")};
	const struct code *code = self;
	const struct session *session = code->screen.session;
	struct view_panel *panel = &view->panel;
	int wait = seconds_rounded_up(code_lock_wait_left(session->lock, session->now));
	view->form = FORM_PAGE;
	TEXT_SET(panel->heading, "%s",
		 code->first[0] ? _("Enter it again") : _(headings[code->purpose]));
	TEXT_SET(panel->lines[0], _("%d to %d directions, then confirm"), OWNER_CODE_MIN,
		 OWNER_CODE_MAX);
	TEXT_SET(panel->lines[1], "%s", code->remark ? _(code->remark) : code->length ? "" : " ");
	for (int i = 0; i < code->length; i++)
		TEXT_APPEND(panel->lines[1], " ", "•");
	TEXT_SET(panel->lines[2], " "); /* or the keys would move when the wait ends */
	if (code->purpose == TO_OPEN && wait > 0)
		TEXT_SET(panel->lines[2],
			 PLURAL("Try again in %d second", "Try again in %d seconds", wait), wait);
	if (session_uses_pointer(session)) {
		for (int i = 0; i < DIR_NONE; i++)
			menu_picture(menu, EMBLEM_ARROW, _(directions[i]), "",
				     (struct menu_entry){0})
				->emblem.count = i;
		menu_button(menu, _("Confirm"), tap_enter);
		menu_button(menu, _("Back"), screen_close);
		return;
	}
	hint_add(self, view, HINT_STEER, _("Code"));
	hint_add(self, view, HINT_CONFIRM, code->length ? _("Confirm") : _("Back"));
}

/* The wait counts down on screen. */
static nanos advance(void *self)
{
	const struct session *session = screen_session(self);
	nanos left = code_lock_wait_left(session->lock, session->now);
	return earlier(forget_when_left(self),
		       left > 0 ? session->now + (left - 1) % SECOND + 1 : NEVER);
}

static const struct screen_type code_screen = {
	.name = "code",
	.describe = describe,
	.act = act,
	.advance = advance,
	.back = screen_close,
};

static struct code *open_as(struct session *session, const struct screen_type *type)
{
	struct code *code = screen_open(session, type, sizeof(*code));
	code->screen.focus = -1;
	return code;
}

bool owner_is_offered(const struct session *session)
{
	return code_lock_has_code(session->lock) || session->venue->trusts_everyone;
}

void owner_ask(struct session *session)
{
	assert(owner_is_offered(session));
	if (code_lock_has_code(session->lock))
		open_as(session, &code_screen);
	else
		owner_open(session);
}

void code_choose(struct session *session, void (*then)(struct session *session))
{
	struct code *code = open_as(session, &code_screen);
	code->purpose = TO_CHOOSE;
	code->then = then;
}

static void describe_closed(const void *self, struct view *view, struct menu *menu)
{
	(void)self, (void)menu;
	view->form = FORM_PAGE;
	TEXT_SET(view->panel.heading, "%s", _("Closed"));
}

/* Or hours that were set wrongly would lock the owner out too. */
static bool act_closed(void *self, const struct action *action, struct view_target target)
{
	(void)target;
	if (action->kind == ACTION_STEER)
		add(self, action->direction);
	else if (owner_is_offered(screen_session(self)) && action->kind != ACTION_KEY)
		enter(self);
	return true;
}

static const struct screen_type closed_screen = {
	.name = "closed",
	.describe = describe_closed,
	.act = act_closed,
	.advance = forget_when_left,
	.patience = NEVER,
	.is_closed = true,
};

void closed_open(struct session *session)
{
	open_as(session, &closed_screen);
}
