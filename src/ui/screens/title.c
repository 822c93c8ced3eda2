#include "../progress.h"
#include "screens.h"

#include <string.h>

#define ATTRACT_AFTER (20 * SECOND)

struct title {
	struct screen screen;
	nanos attracted_at;
	uint64_t acts_shown;
	int today;
	enum medal medal;
	const char *twist; /* of the daily level */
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

static void play_rush(void *self)
{
	play_open_solo(screen_session(self), level_id_builtin(LEVEL_RUSH, 1));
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

static struct view_item *add_mode(struct menu *menu, const char *label, const char *detail,
				  struct menu_entry entry)
{
	return menu_add(menu, STYLE_BUTTON, label, detail, entry);
}

static void add_campaign(const struct session *session, struct menu *menu)
{
	char detail[VIEW_TEXT_SIZE];
	bool is_complete = progress_is_complete(session);
	if (is_complete)
		TEXT_SET(detail, _("Complete! %d / %d"), progress_total_stars(session),
			 CAMPAIGN_LEVELS * VIEW_STARS);
	else
		TEXT_SET(detail, _("Garden %d / %d"), progress_next_garden(session),
			 CAMPAIGN_LEVELS);
	add_mode(menu, _("Campaign"), detail, (struct menu_entry){.open = campaign_open})->marked =
		is_complete;
}

static void add_daily(const struct title *title, struct menu *menu)
{
	const struct session *session = title->screen.session;
	char detail[VIEW_TEXT_SIZE];
	int streak = session->venue.remembers ? progress_streak(session, title->today) : 0;
	if (streak)
		TEXT_SET(detail, PLURAL("%d day in a row", "%d days in a row", streak), streak);
	else
		TEXT_SET(detail, "%s", C_("level", title->twist));
	add_mode(menu, _("Daily"), detail, (struct menu_entry){.choose = play_daily})->medal =
		streak ? title->medal : MEDAL_NONE;
}

static void add_modes(const struct title *title, struct menu *menu)
{
	const struct session *session = title->screen.session;
	const char *home = session->visit.home.text, *slash = strrchr(home, '/');
	char name[VIEW_TEXT_SIZE];
	text_copy(name, sizeof(name), slash ? slash + 1 : home);
	level_id_title(name);
	if (session->has_saved_game && session->venue.remembers)
		menu_button(menu, _("Continue"), fetch_game);
	add_mode(menu, _("Play"), name, (struct menu_entry){.choose = play});
	add_mode(menu, C_("level", "Rush"), _("Beat the clock"),
		 (struct menu_entry){.choose = play_rush});
	add_campaign(session, menu);
	add_daily(title, menu);
	add_mode(menu, _("Versus"), _("Friends and bots"), (struct menu_entry){.open = lobby_open});
}

static void describe(const void *self, struct view *view, struct menu *menu)
{
	const struct session *session = screen_session(self);
	bool is_tournament = session->options.tournament;
	view->form = FORM_TITLE;
	if (is_tournament)
		menu_button(menu, _("Play the tournament"), play);
	else
		add_modes(self, menu);
	int modes = menu->count;
	menu_button(menu, _("High scores"), show_scores);
	menu_link(menu, is_tournament ? _("Options") : _("Levels & options"), options_open);
	menu_quit_button(menu, self);
	if (session->venue.may_shut_down)
		menu_button(menu, _("Shut down"), ask_to_shut_down);
	menu->minor_count = menu->count - modes;
	hint_menu(self, view);
	hint_credits(self, view);
}

static void refresh(void *self)
{
	struct title *title = self;
	struct session *session = title->screen.session;
	struct level daily;
	struct level_id id = level_id_builtin(LEVEL_DAILY, 1);
	bool is_loaded = HOST(session, load_level, &id, &daily, &(struct error){0});
	title->today = is_loaded ? daily.daily.date : 0;
	title->twist = is_loaded ? daily_twist_name(&daily) : "";
	title->medal = is_loaded && session->visit.choices.daily_date == title->today
			       ? daily_medal(&daily, best_score(session, &daily))
			       : MEDAL_NONE;
	menu_focus_first(title);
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
	.uncovered = refresh,
	.patience = NEVER,
};

void title_open(struct session *session)
{
	assert(!session->top);
	refresh(screen_open(session, &title_screen, sizeof(struct title)));
}
