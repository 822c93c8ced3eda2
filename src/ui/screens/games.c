/* The games for one that are not the title's Play, each with a preview. */
#include "../progress.h"
#include "screens.h"

enum game_row { ROW_CAMPAIGN, ROW_RUSH, ROW_DAILY };

struct games {
	struct screen screen;
	struct match *preview;
	int date; /* on which it looked at the daily level */
	int streak;
	enum medal medal;  /* today's */
	const char *twist; /* of the daily level */
};

static struct level_id level_in(const struct session *session, int row)
{
	return row == ROW_CAMPAIGN
		       ? level_id_builtin(LEVEL_GARDEN, progress_next_garden(session->visit))
		       : level_id_builtin(row == ROW_RUSH ? LEVEL_RUSH : LEVEL_DAILY, 1);
}

static void preview_focused(void *self)
{
	struct games *games = self;
	struct session *session = games->screen.session;
	struct chosen_level chosen;
	if (chosen_level_take(session->chooser, &chosen, level_in(session, games->screen.focus)))
		level_preview(session->chooser, &chosen.level, 1, &games->preview);
}

static void play_focused(void *self)
{
	const struct screen *screen = self;
	play_open_solo(screen->session, level_in(screen->session, screen->focus));
}

static void add_campaign(const struct session *session, struct menu *menu)
{
	char detail[VIEW_TEXT_SIZE];
	if (progress_is_complete(session->visit))
		TEXT_SET(detail, _("Complete! %d / %d"), progress_total_stars(session->visit),
			 CAMPAIGN_LEVELS * VIEW_STARS);
	else
		TEXT_SET(detail, _("Garden %d / %d"), progress_next_garden(session->visit),
			 CAMPAIGN_LEVELS);
	menu_picture(menu, EMBLEM_STAR, _("Campaign"), detail,
		     (struct menu_entry){.open = campaign_open});
}

static void add_daily(const struct games *games, struct menu *menu)
{
	char detail[VIEW_TEXT_SIZE];
	if (games->streak)
		TEXT_SET(detail, PLURAL("%d day in a row", "%d days in a row", games->streak),
			 games->streak);
	else
		TEXT_SET(detail, "%s", C_("level", games->twist));
	menu_picture(menu, EMBLEM_MEDAL, _("Daily"), detail,
		     (struct menu_entry){.choose = play_focused})
		->emblem.count = (int)games->medal;
}

static void describe(const void *self, struct view *view, struct menu *menu)
{
	const struct games *games = self;
	match_view_page(games->preview, view);
	TEXT_SET(view->panel.heading, _("More games"));
	add_campaign(games->screen.session, menu);
	menu_picture(menu, EMBLEM_CLOCK, C_("level", "Rush"), _("Beat the clock"),
		     (struct menu_entry){.choose = play_focused});
	add_daily(games, menu);
	menu_picture(menu, EMBLEM_BACK, _("Back"), "", (struct menu_entry){.choose = screen_close});
	hint_menu(self, view);
}

/* In public the streak and the scores are other people's. */
static void look_at_daily(void *self)
{
	struct games *games = self;
	struct session *session = games->screen.session;
	struct chosen_level daily;
	games->twist = "";
	games->medal = MEDAL_NONE;
	if (!chosen_level_take(session->chooser, &daily, level_in(session, ROW_DAILY)))
		return;
	int today = games->date = daily.level.daily.date;
	games->twist = daily_twist_name(&daily.level);
	games->streak = session->venue->remembers ? progress_streak(session->visit, today) : 0;
	if (games->streak && session->visit->choices.daily_date == today)
		games->medal =
			daily_medal(&daily.level, best_score(session->chooser, &daily.level));
}

static nanos follow_date(void *self)
{
	struct games *games = self;
	struct session *session = games->screen.session;
	struct local_time time;
	HOST(session, local_time, &time);
	if (games->date && games->date != time.date) {
		look_at_daily(games);
		preview_focused(games);
	}
	return session->now + (24 * 3600 - time.second) * SECOND;
}

static void finish(void *self)
{
	match_destroy(((struct games *)self)->preview);
}

static const struct screen_type games_screen = {
	.name = "games",
	.describe = describe,
	.advance = follow_date,
	.back = screen_close,
	.focus_moved = preview_focused,
	.scores_changed = look_at_daily,
	.close = finish,
};

void games_open(struct session *session)
{
	struct games *games = screen_open(session, &games_screen, sizeof(*games));
	look_at_daily(games);
	preview_focused(games);
}
