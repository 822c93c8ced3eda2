#include "match_view.h"

#include "base/text.h"
#include "level_title.h"
#include "versus_view.h"

enum { URGENT_SECONDS = 10 };

/* Leaves out what the picture has yet to show being eaten. */
static int shown_score(const struct view *view, int snake)
{
	int score = view->board.game->snakes[snake].score;
	for (int i = 0; i < VIEW_MEALS_MAX; i++) {
		const struct view_meal *meal = &view->board.meals[i];
		if (meal->at > view->now && meal->snake == snake)
			score -= meal->points;
	}
	return score;
}

static int shown_eaten(const struct view *view)
{
	int eaten = view->board.game->eaten;
	for (int i = 0; i < VIEW_MEALS_MAX; i++)
		if (view->board.meals[i].at > view->now)
			eaten -= item_foods(view->board.meals[i].item.kind);
	return eaten;
}

/* One that comes too late for a card is dropped. */
static void add_stat(struct view *view, const char *label, struct view_stat stat)
{
	int index = 0;
	while (index < VIEW_STATS_MAX && view->stats[index].label[0])
		index++;
	TEXT_SET(stat.label, "%s", label);
	if (index < VIEW_STATS_MAX)
		view->stats[index] = stat;
}

static struct view_stat number(int value)
{
	struct view_stat stat = {0};
	TEXT_SET(stat.value, "%d", value);
	return stat;
}

void match_view_add_time(struct view *view)
{
	const struct game *game = view->board.game;
	int left = game_seconds_left(game);
	struct view_stat stat = {.tone = left <= URGENT_SECONDS ? STAT_URGENT : STAT_PLAIN};
	TEXT_SET(stat.value, "%d:%02d", left / 60, left % 60);
	if (game->level.rules.time)
		add_stat(view, _("Time"), stat);
}

void match_view_add_goal(struct view *view)
{
	int goal = view->board.game->level.rules.goal;
	struct view_stat stat = {0};
	TEXT_SET(stat.value, "%d / %d", min_int(shown_eaten(view), goal), goal);
	if (goal)
		add_stat(view, _("Goal"), stat);
}

void match_view_add_lives(struct view *view)
{
	const struct game *game = view->board.game;
	int lives = game->snakes[0].lives;
	struct view_stat stat = number(lives);
	stat.emblem = (struct view_emblem){EMBLEM_HEARTS, lives};
	if (lives != LIVES_ENDLESS && (game->level.rules.lives > 1 || lives > 1))
		add_stat(view, _("Lives"), stat);
}

void match_view_add_ghost(struct view *view)
{
	const struct game *ghost = view->board.ghost;
	if (!ghost)
		return;
	struct view_stat stat = number(ghost->eaten);
	stat.tone = ghost->eaten > view->board.game->eaten ? STAT_URGENT : STAT_PLAIN;
	/* Translators: the replay of the best run; the figure is how much it has eaten. */
	add_stat(view, _("Ghost"), stat);
}

/* With the stars that a clear would earn now, and how long they will last. */
static void add_steps(struct view *view)
{
	const struct game *game = view->board.game;
	const struct rules *rules = &game->level.rules;
	int stars =
		game->outcome && game->outcome != OUTCOME_WON ? 0 : rules_stars(rules, game->step);
	struct view_stat stat = {.emblem = {EMBLEM_STARS, stars}};
	TEXT_SET(stat.value, stars > 1 ? "%u / %d" : "%u", game->step,
		 rules_steps_for_stars(rules, stars));
	add_stat(view, _("Steps"), stat);
}

static void add_multiplier(struct view *view)
{
	const struct game *game = view->board.game;
	int multiplier = game->snakes[0].multiplier;
	struct view_stat stat = {.tone = multiplier > 1 ? STAT_GOOD : STAT_PLAIN};
	TEXT_SET(stat.value, "×%d", multiplier);
	if (game->level.rules.combo)
		add_stat(view, _("Combo"), stat);
}

static void add_next_medal(struct view *view, int score)
{
	static const char *const names[] = {[MEDAL_BRONZE] = N_("Bronze"),
					    [MEDAL_SILVER] = N_("Silver"),
					    [MEDAL_GOLD] = N_("Gold")};
	const struct level *level = &view->board.game->level;
	int medal = min_int((int)daily_medal(level, score) + 1, MEDAL_GOLD);
	int needed = daily_medal_score(level, (enum medal)medal);
	struct view_stat stat = number(needed);
	stat.emblem = (struct view_emblem){EMBLEM_MEDAL, medal};
	stat.tone = score >= needed ? STAT_GOOD : STAT_PLAIN;
	add_stat(view, _(names[medal]), stat);
}

/* Where there is a par, steps count and points do not. */
static void describe_stats(const struct match *match, int best, struct view *view)
{
	const struct game *game = view->board.game;
	const struct rules *rules = &game->level.rules;
	int score = shown_score(view, 0);
	if (rules->par && rules->goal) {
		match_view_add_goal(view);
		add_steps(view);
		match_view_add_time(view);
		match_view_add_lives(view);
		add_multiplier(view); /* it shows that the snake is taking the shortest way */
		return;
	}
	add_stat(view, _("Score"), number(score));
	match_view_add_time(view);
	match_view_add_goal(view);
	match_view_add_lives(view);
	add_multiplier(view);
	if (game->level.daily.date)
		add_next_medal(view, score);
	if (seats_people(match_seats(match)))
		add_stat(view, _("Best"), number(max_int(best, score)));
	else /* the autopilot sets no records */
		add_stat(view, _("Length"), number(game->snakes[0].length));
}

void match_view_stage(const struct match *match, int best, struct view *view)
{
	const struct game *game = match_game(match);
	view->board.people = seats_people(match_seats(match));
	view->form = FORM_STAGE;
	match_describe(match, &view->board, view->now);
	text_copy(view->caption, sizeof(view->caption), level_title(&game->level).text);
	if (game->snake_count == 1)
		describe_stats(match, best, view);
	else
		versus_view_cards(match, view);
}

void match_view_page(const struct match *preview, struct view *view)
{
	view->form = FORM_PAGE;
	if (preview)
		match_describe(preview, &view->board, view->now);
}
