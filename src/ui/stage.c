/* The round as the screens show and sound it. */
#include "state.h"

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

static void describe_stats(const struct ui *ui, struct view *view)
{
	int score = shown_score(view, 0), goal = view->board.game->level.rules.goal;
	view->stats[0] = (struct view_stat){.label = "Score"};
	TEXT_SET(view->stats[0].value, "%d", score);
	if (ui->round.recording || ui->round.script) {
		int best = ui->table.count ? ui->table.scores[0].points : 0;
		view->stats[1] = (struct view_stat){.label = "Best"};
		TEXT_SET(view->stats[1].value, "%d", max_int(best, score));
	} else { /* the autopilot sets no records */
		view->stats[1] = (struct view_stat){.label = "Length"};
		TEXT_SET(view->stats[1].value, "%d", view->board.game->snakes[0].length);
	}
	if (goal) {
		view->stats[2] = (struct view_stat){.label = "Goal"};
		TEXT_SET(view->stats[2].value, "%d / %d", shown_eaten(view), goal);
	}
}

static void describe_seats(const struct ui *ui, struct view *view)
{
	view->seat_count = ui->seats.count;
	for (int i = 0; i < ui->seats.count; i++) {
		struct view_seat *seat = &view->seats[i];
		text_copy(seat->name, sizeof(seat->name), seats_name(&ui->seats, i));
		TEXT_SET(seat->detail, "%d", shown_score(view, i));
		seat->taken = true;
		seat->out = view->board.game->snakes[i].crash != CRASH_NONE;
		seat->wins = ui->seats.seats[i].wins;
	}
}

void stage_describe(struct ui *ui, struct view *view)
{
	view->form = FORM_STAGE;
	round_describe(&ui->round, &view->board, view->now);
	text_copy(view->caption, sizeof(view->caption), ui->round.game.level.name);
	if (ui->round.game.snake_count == 1) {
		describe_stats(ui, view);
		return;
	}
	describe_seats(ui, view);
	int people = seats_people(&ui->seats);
	if (people && ui->round.game.winner >= people) /* a bot's win is nothing to cheer */
		view->board.won_at = 0;
}

void stage_describe_preview(struct ui *ui, struct view *view)
{
	view->form = FORM_PAGE;
	if (ui->has_preview)
		round_describe(&ui->round, &view->board, view->now);
}

void stage_play_sounds(struct ui *ui)
{
	unsigned sounds = round_take_sounds(&ui->round, ui->now);
	for (enum sound sound = 0; sounds; sound++, sounds >>= 1)
		if (sounds & 1)
			ui_sound(ui, sound);
}
