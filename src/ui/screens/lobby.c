/* Before a match: people join, and choose the arena and the bots. */
#include "screens.h"

#include <string.h>

struct lobby {
	struct screen screen;
	struct visit *visit;
	struct seats joined;
	struct chosen_level arena;
	struct match *preview;
};

static const char *const skill_names[SKILL_COUNT] = {NC_("skill", "Easy"), NC_("skill", "Normal"),
						     NC_("skill", "Hard")};

/* As many as were asked for and fit, and enough to make a match. */
static int bot_count(const struct lobby *lobby)
{
	int people = max_int(lobby->joined.count, 1);
	return clamp_int(lobby->visit->bots, people == 1, SNAKES_MAX - people);
}

static void preview_arena(struct lobby *lobby)
{
	struct session *session = lobby->screen.session;
	if (chosen_level_take(session, &lobby->arena,
			      level_id_builtin(LEVEL_ARENA, lobby->visit->arena + 1)))
		level_preview(session, &lobby->arena.level,
			      max_int(lobby->joined.count, 1) + bot_count(lobby), &lobby->preview);
}

static void adjust_arena(void *self, int step)
{
	struct lobby *lobby = self;
	lobby->visit->arena = wrap_int(lobby->visit->arena + step, ARENA_LEVELS);
	preview_arena(lobby);
}

static void adjust_bots(void *self, int step)
{
	struct lobby *lobby = self;
	int people = max_int(lobby->joined.count, 1), least = people == 1;
	lobby->visit->bots =
		least + wrap_int(bot_count(lobby) + step - least, SNAKES_MAX - people - least + 1);
	preview_arena(lobby);
}

static void adjust_skill(void *self, int step)
{
	struct visit *visit = ((struct lobby *)self)->visit;
	visit->bot_skill = (enum skill)wrap_int((int)visit->bot_skill + step, SKILL_COUNT);
}

static void start(void *self)
{
	struct lobby *lobby = self;
	struct seats seats = lobby->joined;
	assert(seats.count); /* whoever pressed has joined */
	for (int bots = bot_count(lobby); bots > 0; bots--)
		seats.seats[seats.count++] =
			(struct seat){.is_bot = true, .skill = lobby->visit->bot_skill};
	if (chosen_level_take(lobby->screen.session, &lobby->arena,
			      level_id_builtin(LEVEL_ARENA, lobby->visit->arena + 1)))
		play_open_or_notify(lobby->screen.session, &lobby->arena, &seats);
}

static void unseat(struct lobby *lobby, int index)
{
	struct seats *seats = &lobby->joined;
	seats->count--;
	memmove(&seats->seats[index], &seats->seats[index + 1],
		(size_t)(seats->count - index) * sizeof(seats->seats[0]));
	preview_arena(lobby);
}

static void unseat_absent(void *self, uint64_t device, bool absent)
{
	struct lobby *lobby = self;
	seats_set_absent(&lobby->joined, device, absent);
	for (int index; (index = seats_first_absent(&lobby->joined)) != NOBODY;)
		unseat(lobby, index);
}

static void join(struct lobby *lobby, const struct action *action)
{
	lobby->joined.seats[lobby->joined.count++] = (struct seat){
		.claimed = true,
		.controller = action->controller,
		.device_kind = action->device_kind,
	};
	session_sound(lobby->screen.session, SOUND_JOIN);
	preview_arena(lobby);
}

static bool act(void *self, const struct action *action, struct view_target target)
{
	struct lobby *lobby = self;
	const struct seats *joined = &lobby->joined;
	int index = seats_find(joined, action->controller);
	if (action->kind == ACTION_BACK) {
		/* Two who share a keyboard share its Esc. */
		struct controller partner = {action->controller.device, !action->controller.side};
		if (index == NOBODY)
			index = seats_find(joined, partner);
		if (index != NOBODY) {
			session_sound(lobby->screen.session, SOUND_BACK);
			unseat(lobby, index);
			return true;
		}
		if (!joined->count || action->device_kind != DEVICE_GAMEPAD)
			return false;
	}
	/* A tap on an item is for the menu, unless nobody else is here to play. */
	bool taps_item = action->kind == ACTION_TAP && target.item >= 0;
	if (index != NOBODY || joined->count == SNAKES_MAX || (taps_item && joined->count))
		return false;
	join(lobby, action);
	return !taps_item;
}

static const char *controls_name(const struct seat *seat)
{
	static const char *const names[] = {N_("Arrows"), N_("Gamepad"), N_("Remote"), N_("Touch"),
					    N_("Mouse")};
	if (seat->device_kind == DEVICE_KEYBOARD && seat->controller.side)
		return _("WASD");
	return _(names[seat->device_kind]);
}

static void describe_seats(const struct lobby *lobby, struct view *view)
{
	const char *vacancy =
		session_has_buttons(lobby->screen.session) ? _("Press to join") : _("Tap to join");
	int people = lobby->joined.count, first_bot = max_int(people, 1);
	view->seat_count = SNAKES_MAX;
	for (int i = 0; i < SNAKES_MAX; i++) {
		struct view_seat *seat = &view->seats[i];
		bool is_bot = i >= first_bot && i < first_bot + bot_count(lobby);
		seat->taken = i < people || is_bot;
		TEXT_SET(seat->name, "%s", seat_name(is_bot, i));
		TEXT_SET(seat->detail, "%s",
			 i < people ? controls_name(&lobby->joined.seats[i])
			 : is_bot   ? C_("skill", skill_names[lobby->visit->bot_skill])
				    : vacancy);
	}
}

static void describe(const void *self, struct view *view, struct menu *menu)
{
	const struct lobby *lobby = self;
	char bots[16];
	TEXT_SET(bots, "%d", bot_count(lobby));
	match_view_page(lobby->preview, view);
	describe_seats(lobby, view);
	TEXT_SET(view->panel.heading, _("Versus"));
	if (session_has_buttons(lobby->screen.session))
		TEXT_SET(view->panel.lines[0], _("Everyone: press a button to join"));
	menu_button(menu, _("Start"), start);
	menu_selector(menu, _("Arena"), level_title(&lobby->arena.level).text, adjust_arena);
	menu_selector(menu, _("Bots"), bots, adjust_bots);
	menu_selector(menu, _("Bot skill"), C_("skill", skill_names[lobby->visit->bot_skill]),
		      adjust_skill);
	menu_button(menu, _("Back"), screen_close);
	hint_menu(self, view);
}

static void finish(void *self)
{
	match_destroy(((struct lobby *)self)->preview);
}

static const struct screen_type lobby_screen = {
	.name = "lobby",
	.describe = describe,
	.act = act,
	.back = screen_close,
	.device_changed = unseat_absent,
	.close = finish,
};

void lobby_open(struct session *session)
{
	struct lobby *lobby = screen_open(session, &lobby_screen, sizeof(*lobby));
	lobby->visit = &session->visit;
	preview_arena(lobby);
}
