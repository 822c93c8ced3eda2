/* The owner's code: entering it, choosing it, and entering it blind while the box is closed. It is
 * never shown, and each direction makes the same sound. */
#include "owner.h"

#include <string.h>

#define FIRST_WAIT (5 * SECOND)
#define LONGEST_WAIT (3600 * SECOND)
#define FORGOTTEN_AFTER (15 * SECOND)
#define FORGIVEN_AFTER (24 * 3600 * SECOND)

enum { DIRECTIONS_MIN = 3 }; /* or a child who waggles the stick would get in */

enum purpose { TO_OPEN, TO_CHOOSE, TO_REPEAT };

struct code {
	struct screen screen;
	enum purpose purpose;
	int length; /* may run past what is kept, which then matches nothing */
	char letters[OWNER_CODE_MAX + 2], first[OWNER_CODE_MAX + 2];
	nanos added_at;
	const char *remark;
	void (*then)(struct session *session);
};

/* By touch the first four items are the directions. */
enum { ITEM_ENTER = DIR_NONE };

static nanos wait_left(const struct session *session)
{
	nanos wait = earlier((FIRST_WAIT << session->till.wrong_codes) / 2, LONGEST_WAIT);
	return session->till.is_waiting ? session->wrong_code_at + wait - session->now : 0;
}

static void note_wrong_codes(struct session *session, int count, bool is_waiting)
{
	session->till.wrong_codes = count;
	session->till.is_waiting = is_waiting;
	HOST(session, owner.save_till, &session->till);
}

nanos code_end_wait_when_due(struct session *session)
{
	if (wait_left(session) > 0)
		return session->now + wait_left(session);
	if (session->till.is_waiting)
		note_wrong_codes(session, session->till.wrong_codes, false);
	return NEVER;
}

static void try_to_open(struct code *code, const char *letters)
{
	struct session *session = code->screen.session;
	const char *wanted = session->options.house.owner_code;
	if (*wanted && wait_left(session) > 0)
		return;
	if (!*wanted || !strcmp(letters, wanted)) {
		assert(owner_is_offered(session));
		note_wrong_codes(session, 0, false);
		screen_close(code);
		owner_open(session);
		return;
	}
	code->remark = N_("That was not the code");
	if (strlen(letters) < OWNER_CODE_MIN) /* no guess at all */
		return;
	int wrong = session->now - session->wrong_code_at < FORGIVEN_AFTER
			    ? session->till.wrong_codes
			    : 0;
	session->wrong_code_at = session->now;
	note_wrong_codes(session, min_int(wrong + 1, WRONG_CODES_MAX), true);
}

static void keep(struct code *code, const char *letters)
{
	struct session *session = code->screen.session;
	void (*then)(struct session * session) = code->then;
	char notice[VIEW_NOTICE_SIZE];
	HOST(session, owner.set_setting, "owner-code", letters);
	TEXT_SET(notice, _("The code is set. The owner's menu is under %s"), _("Levels & options"));
	session_notify(session, notice);
	screen_close(code);
	if (then)
		then(session);
}

static void clear(struct code *code)
{
	memset(code->letters, 0, sizeof(code->letters));
	code->length = 0;
}

/* Whoever comes next may be somebody else. Returns when that is due. */
static nanos forget_when_left(void *self)
{
	struct code *code = self;
	if (code->screen.session->now >= code->added_at + FORGOTTEN_AFTER)
		clear(code);
	return code->length ? code->added_at + FORGOTTEN_AFTER : NEVER;
}

static int count_directions(const char *letters)
{
	int count = 0;
	for (enum direction direction = 0; direction < DIR_NONE; direction++)
		count += strchr(letters, TURN_LETTERS[direction]) != NULL;
	return count;
}

static void enter(void *self)
{
	struct code *code = self;
	char letters[sizeof(code->letters)];
	memcpy(letters, code->letters, sizeof(letters));
	int length = code->length;
	clear(code);
	if (code->purpose == TO_OPEN) {
		try_to_open(code, letters);
	} else if (code->purpose == TO_REPEAT && !strcmp(letters, code->first)) {
		keep(code, letters);
	} else if (code->purpose == TO_REPEAT) {
		code->purpose = TO_CHOOSE;
		code->remark = N_("The two were not the same");
	} else if (length < OWNER_CODE_MIN || length > OWNER_CODE_MAX) {
		code->remark = N_("That was too short or too long");
	} else if (count_directions(letters) < DIRECTIONS_MIN) {
		code->remark = N_("Use three directions or more");
	} else {
		code->purpose = TO_REPEAT;
		memcpy(code->first, letters, sizeof(letters));
	}
}

static void add(struct code *code, enum direction direction)
{
	assert(direction < DIR_NONE);
	code->added_at = code->screen.session->now;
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
	static const char *const headings[] = {N_("Owner's code"), N_("Choose a code"),
					       N_("Enter it again")};
	static const char *const directions[] = {N_("Up"), N_("Right"), N_("Down"), N_("Left")};
	const struct code *code = self;
	const struct session *session = code->screen.session;
	struct view_panel *panel = &view->panel;
	int wait = (int)((wait_left(session) + SECOND - 1) / SECOND);
	view->form = FORM_PAGE;
	TEXT_SET(panel->heading, "%s", _(headings[code->purpose]));
	TEXT_SET(panel->lines[0], _("%d to %d directions, then confirm"), OWNER_CODE_MIN,
		 OWNER_CODE_MAX);
	TEXT_SET(panel->lines[1], "%s", code->remark ? _(code->remark) : code->length ? "" : " ");
	for (int i = 0; i < code->length; i++)
		TEXT_APPEND(panel->lines[1], " ", "•");
	if (code->purpose == TO_OPEN && wait > 0)
		TEXT_SET(panel->lines[2],
			 PLURAL("Try again in %d second", "Try again in %d seconds", wait), wait);
	if (session_uses_pointer(session)) {
		for (int i = 0; i < DIR_NONE; i++)
			menu_button(menu, _(directions[i]), NULL);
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
	nanos left = wait_left(session);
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
	return session->options.house.owner_code[0] || session->venue.trusts_everyone;
}

void owner_ask(struct session *session)
{
	assert(owner_is_offered(session));
	if (session->options.house.owner_code[0])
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
