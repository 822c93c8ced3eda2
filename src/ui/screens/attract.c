/* What an idle game shows to passers-by: a programme of acts that repeats. */
#include "../coins.h"
#include "screens.h"

#include <string.h>

enum act { ACT_FILL, ACT_RUSH, ACT_GARDEN, ACT_FEAST, ACT_BOTS, ACT_SCORES, ACT_REPLAY, ACT_COUNT };
enum { FILL_SPEED_MAX = 36, BOTS_SPEED_MAX = 4, SHIFT_CYCLE = 400, TABLE_ROWS_MIN = 5 };

#define ACT_TIME_MAX (60 * SECOND)
#define GLIMPSE_TIME (20 * SECOND)
#define ROUND_TIME (35 * SECOND)
#define REPLAY_TIME (40 * SECOND)
#define TABLE_TIME (9 * SECOND)
#define LAST_LOOK (3 * SECOND)

struct attract {
	struct screen screen;
	enum act act;
	uint64_t *acts_shown;
	nanos began, act_ends;
	struct match *match;
	struct score_table table;
	struct replay best; /* fetched while the table shows */
};

static int shift(const struct attract *attract)
{
	return (int)(*attract->acts_shown % SHIFT_CYCLE);
}

static void start_pilots(struct attract *attract, const struct level *level, int count)
{
	static const enum skill skills[SNAKES_MAX] = {SKILL_HARD, SKILL_NORMAL, SKILL_EASY,
						      SKILL_NORMAL};
	struct seats seats;
	seats_init(&seats, 0, count, skills);
	/* Not the players' seeds, so that they get the same games however long the wait. */
	uint64_t seed =
		hash_add(chooser_next_seed(attract->screen.session->chooser), *attract->acts_shown);
	attract->match = match_create(level, seed, &seats, &(struct error){0});
}

static void start_fill(struct attract *attract)
{
	struct level level;
	level_init(&level);
	TEXT_SET(level.name, NC_("level", "Autopilot"));
	level.rules.width = 22;
	level.rules.height = 14;
	start_pilots(attract, &level, 1);
}

/* How often the programme has gone round. */
static int lap(const struct attract *attract)
{
	return (int)(*attract->acts_shown / ACT_COUNT % INT_MAX);
}

static void start_builtin(struct attract *attract, struct level_id id, int count, nanos time)
{
	struct level level;
	attract->act_ends = attract->screen.session->now + time;
	if (builtin_load(&level, id.text))
		start_pilots(attract, &level, count);
}

static void start_rush(struct attract *attract)
{
	start_builtin(attract, level_id_builtin(LEVEL_RUSH, 1), 1, GLIMPSE_TIME);
}

/* Each twist has its turn, in the first garden that has it. */
static void start_garden(struct attract *attract)
{
	struct level level;
	for (int garden = 1; garden <= CAMPAIGN_LEVELS && !attract->match; garden++) {
		struct level_id id = level_id_builtin(LEVEL_GARDEN, garden);
		if (builtin_load(&level, id.text) &&
		    rules_have_twist(&level.rules, (enum twist)(lap(attract) % TWIST_KINDS)))
			start_builtin(attract, id, 1, GLIMPSE_TIME);
	}
}

static void start_feast(struct attract *attract)
{
	start_builtin(attract, level_id_builtin(LEVEL_FEAST, 1), SNAKES_MAX, GLIMPSE_TIME);
}

static void start_bots(struct attract *attract)
{
	start_builtin(attract, level_id_builtin(LEVEL_ARENA, lap(attract) % ARENA_LEVELS + 1),
		      SNAKES_MAX, ROUND_TIME);
}

static void load_table(void *self)
{
	struct attract *attract = self;
	struct session *session = attract->screen.session;
	if (attract->act != ACT_SCORES)
		return;
	HOST(session, load_scores, &match_game(attract->match)->level, &attract->table);
	replay_finish(&attract->best);
	if (attract->table.count)
		HOST(session, fetch_replay, attract->table.scores[0].id);
}

static void start_scores(struct attract *attract)
{
	struct session *session = attract->screen.session;
	struct chosen_level chosen;
	if (chosen_level_load(session->chooser, &chosen, session->visit->home, &(struct error){0}))
		level_preview(session->chooser, &chosen.level, 1, &attract->match);
	if (attract->match)
		load_table(attract);
	attract->act_ends = session->now + TABLE_TIME;
	if (!attract->table.count) {
		match_destroy(attract->match);
		attract->match = NULL;
	}
}

static void keep_best(void *self, const char *id, struct replay *replay)
{
	struct attract *attract = self;
	if (attract->act != ACT_SCORES || strcmp(id, attract->table.scores[0].id) != 0)
		return;
	replay_finish(&attract->best);
	attract->best = *replay;
	*replay = (struct replay){0};
}

static void start_replay(struct attract *attract)
{
	const struct replay *best = &attract->best;
	nanos length = best->steps * MILLISECOND * best->level.rules.speed / REPLAY_TIME;
	if (best->steps)
		attract->match = match_create_replay(&attract->best, &(struct error){0});
	if (attract->match)
		match_set_speed(attract->match, (int)earlier(length + 1, FILL_SPEED_MAX));
}

/* Passes over acts that have nothing to show. The first always has. */
static void start_act(struct attract *attract, unsigned act)
{
	static void (*const starts[ACT_COUNT])(struct attract *) = {
		start_fill, start_rush,	  start_garden, start_feast,
		start_bots, start_scores, start_replay};
	nanos now = attract->screen.session->now;
	match_destroy(attract->match);
	for (attract->match = NULL; !attract->match; act++) {
		attract->act = act % ACT_COUNT;
		++*attract->acts_shown;
		attract->act_ends = now + ACT_TIME_MAX;
		starts[attract->act](attract);
	}
	if (attract->act != ACT_SCORES)
		match_run(attract->match, now);
	attract->screen.since = now;
}

static void describe(const void *self, struct view *view, struct menu *menu)
{
	const struct attract *attract = self;
	const struct game *game = match_game(attract->match);
	const struct replay *script = match_script(attract->match);
	view->shift = shift(attract);
	view->banner = true;
	TEXT_SET(view->invitation, "%s",
		 session_uses_pointer(attract->screen.session) ? _("Tap to play")
							       : _("Press any button to play"));
	if (!coins_buy_a_game(attract->screen.session->coins))
		TEXT_SET(view->invitation, "%s", _("Insert a coin"));
	if (attract->act == ACT_SCORES) {
		match_view_page(attract->match, view);
		TEXT_SET(view->panel.heading, _("High scores"));
		TEXT_SET(view->panel.lines[0], "%s", level_title(&game->level).text);
		scores_add_rows(attract->screen.session, &attract->table, NULL, menu,
				(struct menu_entry){0});
		while (menu->count < TABLE_ROWS_MIN) { /* places that are there for the taking */
			char place[VIEW_WORD_SIZE];
			TEXT_SET(place, "%d.", menu->count + 1);
			menu_add(menu, STYLE_ROW, place, "", (struct menu_entry){0});
		}
		return;
	}
	match_view_stage(attract->match, script ? script->score : 0, view);
	if (script)
		TEXT_SET(view->caption, "%s%s%s", _("The game to beat"),
			 script->initials[0] ? " · " : "", script->initials);
	if (attract->act == ACT_FILL) {
		/* In steps of five, or the digits would be a blur. */
		TEXT_SET(view->stats[0].label, _("Filled"));
		view->stats[1] = (struct view_stat){0};
		TEXT_SET(view->stats[0].value, "%d%%",
			 game->snakes[0].length * 20 / level_cells(&game->level) * 5);
	}
}

static bool act(void *self, const struct action *action, struct view_target target)
{
	(void)action;
	(void)target;
	screen_close(self);
	return true;
}

static nanos advance(void *self)
{
	struct attract *attract = self;
	struct session *session = attract->screen.session;
	if (session->now >= attract->act_ends) {
		if (session->now - attract->began >= session->venue->attract_time) {
			screen_close(attract);
			return NEVER;
		}
		start_act(attract, attract->act + 1);
	}
	struct match *match = attract->match;
	const struct game *game = match_game(match);
	while (match_step(match, session->now)) {
		/* Slow enough to follow at first, and quick enough to be seen to the end. */
		if (attract->act == ACT_FILL)
			match_set_speed(match, min_int(2 + game->eaten / 2, FILL_SPEED_MAX));
		else if (attract->act == ACT_BOTS)
			match_set_speed(match, min_int(1 + (int)game->step / 150, BOTS_SPEED_MAX));
		if (match_round_is_over(match))
			attract->act_ends = session->now + LAST_LOOK;
	}
	sound_set sounds = match_take_sounds(match, session->now);
	session_sounds(session, session->venue->attract_has_sound ? sounds : 0);
	return earlier(attract->act_ends, match_deadline(match, session->now));
}

static void finish(void *self)
{
	struct attract *attract = self;
	match_destroy(attract->match);
	replay_finish(&attract->best);
}

static const struct screen_type attract_screen = {
	.name = "attract",
	.describe = describe,
	.act = act,
	.advance = advance,
	.scores_changed = load_table,
	.replay_loaded = keep_best,
	.close = finish,
	.patience = NEVER,
	.is_attract = true,
};

void attract_open(struct session *session, uint64_t *acts_shown)
{
	struct attract *attract = screen_open(session, &attract_screen, sizeof(*attract));
	attract->screen.focus = -1;
	attract->acts_shown = acts_shown;
	attract->began = session->now;
	start_act(attract, ACT_FILL);
}

struct match *attract_match(void *self)
{
	return ((struct attract *)self)->match;
}
