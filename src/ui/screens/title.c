#include "screens.h"

#include <string.h>

#define ATTRACT_AFTER (20 * SECOND)

struct title {
	struct screen screen;
	nanos attracted_at;
	uint64_t acts_shown;
};

static void play(void *self)
{
	play_open_home(screen_session(self), false);
}

static void fetch_game(void *self)
{
	HOST(screen_session(self), matches.fetch_game);
}

static void add_games(const struct session *session, struct menu *menu)
{
	const char *home = session->visit->home.text, *slash = strrchr(home, '/');
	char name[VIEW_TEXT_SIZE];
	text_copy(name, sizeof(name), slash ? slash + 1 : home);
	level_id_title(name);
	bool continues = HOST(session, matches.has_game) && session->venue->remembers;
	if (continues)
		menu_picture(menu, EMBLEM_PLAY, _("Continue"), "",
			     (struct menu_entry){.choose = fetch_game});
	menu_picture(menu, continues ? EMBLEM_FRUIT : EMBLEM_PLAY, _("Play"), name,
		     (struct menu_entry){.choose = play});
	menu_picture(menu, EMBLEM_STAR, _("More games"), _("Campaign, Rush, Daily"),
		     (struct menu_entry){.open = games_open});
	menu_picture(menu, EMBLEM_RIVALS, _("Versus"), _("Friends and bots"),
		     (struct menu_entry){.open = lobby_open});
}

const char *title_options_label(const struct session *session)
{
	return session->venue->is_tournament ? _("Options") : _("Levels & options");
}

static void describe(const void *self, struct view *view, struct menu *menu)
{
	const struct session *session = screen_session(self);
	view->form = FORM_TITLE;
	if (session->venue->is_tournament)
		menu_picture(menu, EMBLEM_PLAY, _("Play"), _("Tournament"),
			     (struct menu_entry){.choose = play});
	else
		add_games(session, menu);
	int games = menu->count;
	menu_link(menu, _("High scores"), scores_open_home);
	menu_link(menu, title_options_label(session), options_open);
	menu_quit_button(menu, self);
	if (session->venue->may_shut_down)
		menu_button(menu, _("Shut down"), ask_to_shut_down);
	menu->minor_count = menu->count - games;
	hint_menu(self, view);
	hint_credits(self, view);
}

static nanos advance(void *self)
{
	struct title *title = self;
	struct session *session = title->screen.session;
	nanos at = screen_idle_since(self) + ATTRACT_AFTER;
	/* Once it has run its time, it stays away until the next press. */
	if (title->attracted_at > session->pressed_at && session->venue->attract_time != NEVER)
		return NEVER;
	if (session->now < at)
		return at;
	title->attracted_at = session->now;
	screen_end_visit(title);
	if (session->venue->attracts_with_autopilot)
		play_open_home(session, true);
	else
		attract_open(session, &title->acts_shown);
	return session->now + ATTRACT_AFTER;
}

static const struct screen_type title_screen = {
	.name = "title",
	.describe = describe,
	.advance = advance,
	.uncovered = menu_focus_first,
	.patience = NEVER,
};

void title_open(struct session *session)
{
	assert(!session->top);
	screen_open(session, &title_screen, sizeof(struct title));
}

void title_open_attract(struct session *session)
{
	assert(session->top->type == &title_screen);
	attract_open(session, &((struct title *)session->top)->acts_shown);
}
