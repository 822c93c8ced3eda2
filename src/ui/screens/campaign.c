/* The campaign's map. While Play has the focus, directions move among the gardens. */
#include "../progress.h"
#include "screens.h"

_Static_assert(CAMPAIGN_LEVELS % WORLD_GARDENS == 0 && (int)MAP_WORLDS <= (int)SCENERY_KINDS,
	       "each world is whole, and has a look");

enum { BUTTONS = 3 };

struct campaign {
	struct screen screen;
	int garden;
	struct match *preview;
	uint32_t best_steps;
	nanos cheered_at;
};

static bool is_locked(const struct campaign *campaign)
{
	return campaign->garden > progress_next_garden(campaign->screen.session->visit);
}

static void load_garden(void *self)
{
	struct campaign *campaign = self;
	struct session *session = campaign->screen.session;
	struct chosen_level chosen;
	match_destroy(campaign->preview);
	campaign->preview = NULL;
	if (!chosen_level_load(session->chooser, &chosen,
			       level_id_builtin(LEVEL_GARDEN, campaign->garden),
			       &(struct error){0}))
		return;
	level_preview(session->chooser, &chosen.level, 1, &campaign->preview);
	campaign->best_steps = progress_best_steps(session->chooser, &chosen);
}

static bool may_enter(const struct campaign *campaign)
{
	if (is_locked(campaign))
		notice_post(campaign->screen.session->notice,
			    _("Clear the gardens before it to open this one"));
	return !is_locked(campaign);
}

static void play(void *self)
{
	const struct campaign *campaign = self;
	if (may_enter(campaign))
		play_open_solo(campaign->screen.session,
			       level_id_builtin(LEVEL_GARDEN, campaign->garden));
}

static void play_together(void *self)
{
	const struct campaign *campaign = self;
	if (may_enter(campaign))
		lobby_open_campaign(campaign->screen.session, campaign->garden);
}

static void describe_map(const struct campaign *campaign, struct view_map *map)
{
	static const char *const worlds[] = {NC_("world", "Meadow"), NC_("world", "Dunes"),
					     NC_("world", "Frost")};
	const struct session *session = campaign->screen.session;
	TEXT_SET(map->title, "%s",
		 progress_is_complete(session->visit) ? _("Campaign complete!") : _("Campaign"));
	TEXT_SET(map->total, "%d / %d", progress_total_stars(session->visit),
		 CAMPAIGN_LEVELS * VIEW_STARS);
	for (int i = 0; i < MAP_WORLDS; i++)
		TEXT_SET(map->worlds[i], "%s", C_("world", worlds[i]));
	map->cleared = session->visit->choices.gardens_cleared;
	map->chosen = campaign->garden;
	for (int i = 0; i < CAMPAIGN_LEVELS; i++)
		map->stars[i] = (int8_t)progress_stars(session->visit, i + 1);
}

static void describe(const void *self, struct view *view, struct menu *menu)
{
	const struct campaign *campaign = self;
	struct view_panel *panel = &view->panel;
	match_view_page(campaign->preview, view);
	view->form = FORM_MAP;
	view->board.won_at = campaign->cheered_at;
	describe_map(campaign, &view->map);
	if (campaign->preview) {
		const struct level *level = &view->board.game->level;
		TEXT_SET(panel->heading, "%d. %s", campaign->garden, level_title(level).text);
		/* Translators: both are numbers of steps. */
		TEXT_SET(panel->lines[0],
			 campaign->best_steps ? _("3 stars in %d steps · Best %u")
					      : _("3 stars in %d steps"),
			 rules_steps_for_stars(&level->rules, VIEW_STARS), campaign->best_steps);
	}
	menu_button(menu, is_locked(campaign) ? _("Locked") : _("Play"), play);
	menu_button(menu, _("Two players"), play_together);
	menu_button(menu, _("Back"), screen_close);
	hint_menu(self, view);
}

static void go_to(struct campaign *campaign, int garden)
{
	session_sound(campaign->screen.session, SOUND_MOVE);
	campaign->garden = garden;
	campaign->screen.focus = 0;
	load_garden(campaign);
}

/* The garden that lies that way, or 0. */
static int garden_towards(int from, enum direction way)
{
	struct point at = view_map_point(from), by = direction_vector(way);
	for (int garden = 1; garden <= CAMPAIGN_LEVELS; garden++)
		if (view_map_point(garden).x == at.x + by.x &&
		    view_map_point(garden).y == at.y + by.y)
			return garden;
	return 0;
}

/* Off the map's edge are the buttons, which may stand in a column or in a row. */
static bool steer(struct campaign *campaign, enum direction way)
{
	int garden = campaign->screen.focus ? 0 : garden_towards(campaign->garden, way);
	int sideways = direction_vector(way).x;
	if (garden) {
		go_to(campaign, garden);
	} else if (sideways) {
		session_sound(campaign->screen.session, SOUND_MOVE);
		menu_focus(&campaign->screen, wrap_int(campaign->screen.focus + sideways, BUTTONS));
	}
	return garden || sideways;
}

/* A finger cannot hover, so its first tap on a garden only shows it. */
static bool act(void *self, const struct action *action, struct view_target target)
{
	struct campaign *campaign = self;
	int garden = target.item - VIEW_ITEMS_MAX + 1;
	if (action->kind == ACTION_STEER)
		return steer(campaign, action->direction);
	if (action->kind != ACTION_TAP || garden < 1 || garden > CAMPAIGN_LEVELS)
		return false;
	if (garden == campaign->garden)
		play(campaign);
	else
		go_to(campaign, garden);
	return true;
}

static void finish(void *self)
{
	match_destroy(((struct campaign *)self)->preview);
}

static const struct screen_type campaign_screen = {
	.name = "campaign",
	.describe = describe,
	.act = act,
	.back = screen_close,
	.scores_changed = load_garden,
	.close = finish,
};

void campaign_open_at(struct session *session, int garden, bool cheers)
{
	struct campaign *campaign = screen_open(session, &campaign_screen, sizeof(*campaign));
	progress_catch_up(session->visit, session->chooser);
	campaign->garden = garden;
	campaign->cheered_at = cheers ? session->now : 0;
	if (cheers)
		session_sound(session, SOUND_WIN);
	load_garden(campaign);
}

/* Once all are cleared, the first that has a star to give. */
void campaign_open(struct session *session)
{
	int garden =
		progress_is_complete(session->visit) ? 1 : progress_next_garden(session->visit);
	while (garden < CAMPAIGN_LEVELS && progress_stars(session->visit, garden) == VIEW_STARS)
		garden++;
	campaign_open_at(session, garden, false);
}
