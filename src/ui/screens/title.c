#include "screens.h"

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
	const struct session *session = screen_session(self);
	session->host.owner.fetch_game(session->host.context);
}

static int next_garden(const void *self)
{
	return screen_session(self)->visit.choices.gardens_cleared % CAMPAIGN_LEVELS + 1;
}

static void play_campaign(void *self)
{
	play_open_solo(screen_session(self), level_id_builtin(LEVEL_GARDEN, next_garden(self)));
}

static void play_daily(void *self)
{
	play_open_solo(screen_session(self), level_id_builtin(LEVEL_DAILY, 1));
}

static void show_scores(void *self)
{
	struct chosen_level chosen;
	if (chosen_level_take_home(screen_session(self), &chosen))
		scores_open(screen_session(self), &chosen);
}

static void describe(const void *self, struct view *view, struct menu *menu)
{
	const struct session *session = screen_session(self);
	char campaign[VIEW_TEXT_SIZE];
	TEXT_SET(campaign, _("Campaign"));
	if (next_garden(self) > 1)
		TEXT_SET(campaign, _("Campaign %d / %d"), next_garden(self), CAMPAIGN_LEVELS);
	view->form = FORM_TITLE;
	bool is_tournament = session->options.tournament;
	if (session->has_saved_game && session->venue.remembers && !is_tournament)
		menu_button(menu, _("Continue"), fetch_game);
	menu_button(menu, is_tournament ? _("Play the tournament") : _("Play"), play);
	if (!is_tournament) {
		menu_button(menu, campaign, play_campaign);
		menu_button(menu, _("Daily"), play_daily);
		menu_link(menu, _("Versus"), lobby_open);
	}
	menu_button(menu, _("High scores"), show_scores);
	menu_link(menu, is_tournament ? _("Options") : _("Levels & options"), options_open);
	menu_quit_button(menu, self);
	if (session->venue.may_shut_down)
		menu_button(menu, _("Shut down"), ask_to_shut_down);
	hint_menu(self, view);
	hint_credits(self, view);
}

static nanos advance(void *self)
{
	struct title *title = self;
	struct session *session = title->screen.session;
	nanos at = screen_idle_since(self) + ATTRACT_AFTER;
	/* Once it has run its time, it stays away until the next press. */
	if (title->attracted_at > session->pressed_at && session->venue.attract_time != NEVER)
		return NEVER;
	if (session->now < at)
		return at;
	title->attracted_at = session->now;
	screen_end_visit(title);
	if (session->options.autopilot && session->venue.attract_time == NEVER)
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
