#include "match_view.h"

#include "chosen_level.h"
#include "versus_view.h"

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
		eaten -= view->board.meals[i].at > view->now &&
			 view->board.meals[i].kind == ITEM_FOOD;
	return eaten;
}

static void describe_stats(const struct match *match, int best, struct view *view)
{
	int score = shown_score(view, 0), goal = view->board.game->level.rules.goal;
	TEXT_SET(view->stats[0].label, _("Score"));
	TEXT_SET(view->stats[0].value, "%d", score);
	if (seats_people(match_seats(match))) {
		TEXT_SET(view->stats[1].label, _("Best"));
		TEXT_SET(view->stats[1].value, "%d", max_int(best, score));
	} else { /* the autopilot sets no records */
		TEXT_SET(view->stats[1].label, _("Length"));
		TEXT_SET(view->stats[1].value, "%d", view->board.game->snakes[0].length);
	}
	if (goal) {
		TEXT_SET(view->stats[2].label, _("Goal"));
		TEXT_SET(view->stats[2].value, "%d / %d", shown_eaten(view), goal);
	}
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
