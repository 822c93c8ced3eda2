/* A match of several snakes: its rounds, its pause, and asking before it is ended early. */
#include "../party.h"
#include "../versus_view.h"
#include "play.h"

/* For which the others can object, before one person may end a match alone. */
#define OBJECTION_TIME (10 * SECOND)
#define INTRODUCTION_TIME (2 * SECOND)

void versus_describe_aim(const struct play *play, struct view *view)
{
	const struct game *game = match_game(play->match);
	if (game->level.hint[0])
		TEXT_SET(view->panel.lines[0], "%s", C_("level", game->level.hint));
	else
		versus_view_aim(&game->level.rules, game->snake_count, view->panel.lines[0]);
}

static void describe_introduction(const void *self, struct view *view, struct menu *menu)
{
	const struct play *play = self;
	play_describe(play, view, menu);
	view->board.starting = view->board.name_tags = true;
	TEXT_SET(view->panel.heading, "%s", level_title(&play->chosen.level).text);
	versus_describe_aim(play, view);
	hint_add(self, view, HINT_STEER, _("Steer"));
}

static nanos end_introduction(void *self)
{
	const struct screen *screen = self;
	nanos at = screen->since + INTRODUCTION_TIME;
	if (screen->session->now >= at)
		ready_start(self);
	return at;
}

static const struct screen_type introduction_screen = {
	.name = "countdown",
	PLAY_CALLS,
	.describe = describe_introduction,
	.act = countdown_act,
	.advance = end_introduction,
	.hidden = playing_interrupt,
	.makes_sound = true,
};

static bool is_someone_missed(const struct seats *seats)
{
	for (int i = 0; i < seats->count; i++)
		if (seats->seats[i].absent && !seats->seats[i].excused)
			return seats_people(seats) > 1;
	return false;
}

/* Those who are seated have just asked for this round. */
void versus_begin(struct play *play)
{
	const struct seats *seats = match_seats(play->match);
	bool is_news = play->versus.rotates || !match_has_begun(play->match);
	if (is_someone_missed(seats))
		paused_show(play);
	else if (!seats->seats[0].claimed)
		return;
	else if (!is_news || !play->chosen.level.hint[0])
		ready_start(play);
	else if (play_pay(play))
		screen_become(&play->screen, &introduction_screen, -1);
}

static bool load_next_arena(const struct play *play, struct chosen_level *next)
{
	struct level_id id =
		level_id_builtin(LEVEL_ARENA, play->chosen.id.number % ARENA_LEVELS + 1);
	if (!chosen_level_load(play->screen.session->chooser, next, id, &(struct error){0}))
		return false;
	party_set_rules(next, play->chosen.level.rules.teams, play->chosen.handicaps);
	return true;
}

void versus_lay_out_next(struct play *play, bool spends_seed)
{
	struct session *session = play->screen.session;
	bool afresh = match_is_over(play->match);
	struct chosen_level next;
	uint64_t seed =
		level_seed(session->chooser, &play->chosen.level, play_people(play), spends_seed);
	play->is_paid_for &= !afresh;
	if (play->versus.rotates && load_next_arena(play, &next) &&
	    match_next_round_on(play->match, &next.level, seed, afresh))
		play->chosen = next;
	else
		match_next_round(play->match, seed, afresh);
}

void versus_keep_match(struct play *play)
{
	struct session *session = play->screen.session;
	struct match_record record = *match_record(play->match);
	const struct game *game = match_game(play->match);
	struct local_time time;
	if (!match_is_over(play->match) || !record.count || !play_people(play) ||
	    (game_has_one_side(game) && game->outcome != OUTCOME_WON))
		return;
	record.played_at = HOST(session, local_time, &time) ? time.unix_time : 0;
	HOST(session, matches.save, match_record_print(&record));
}

void versus_change_players(void *self)
{
	const struct play *play = self;
	struct session *session = play->screen.session;
	struct seats seats = *match_seats(play->match);
	struct chosen_level chosen = play->chosen;
	screen_close(self);
	lobby_open_seated(session, &seats, chosen.handicaps);
}

static void end_match(void *self)
{
	struct play *play = self;
	play_end_round(play);
	if (!match_is_over(play->match)) {
		match_give_up(play->match);
		versus_keep_match(play);
	}
	(match_record(play->match)->count ? standings_show : versus_change_players)(play);
}

/* Someone at the match who could say no. */
static bool has_others(const struct play *play)
{
	const struct seats *seats = match_seats(play->match);
	for (int i = 0; play_people(play) > 1 && i < seats->count; i++)
		if (seats->seats[i].claimed && !seats->seats[i].absent && i != play->versus.asker)
			return true;
	return false;
}

static int seconds_to_object(const struct play *play)
{
	nanos left = play->screen.since + OBJECTION_TIME - play->screen.session->now;
	return has_others(play) && left > 0 ? seconds_rounded_up(left) : 0;
}

static void agree(void *self)
{
	struct play *play = self;
	int seat = play->versus.presser;
	if (!seconds_to_object(play) || (seat != NOBODY && seat != play->versus.asker))
		play->versus.agreed(play);
}

static void decline(void *self)
{
	(((struct play *)self)->round_is_open ? paused_show : standings_show)(self);
}

static void describe_question(const void *self, struct view *view, struct menu *menu)
{
	const struct play *play = self;
	bool ends = play->versus.agreed == end_match;
	play_describe(play, view, menu);
	TEXT_SET(view->panel.heading, "%s", ends ? _("End the match?") : _("Leave the match?"));
	if (seconds_to_object(play))
		TEXT_SET(view->panel.lines[0], _("A second player must agree, or wait %d s"),
			 seconds_to_object(play));
	menu_button(menu, _("Keep playing"), decline);
	menu_button(menu, ends ? _("End match") : _("Main menu"), agree);
	hint_menu(self, view);
}

bool versus_note_presser(void *self, const struct action *action, struct view_target target)
{
	struct play *play = self;
	(void)target;
	play->versus.presser = seats_find_sharing(match_seats(play->match), action);
	return false;
}

/* The asker cannot move the focus under someone who is pressing to go on, and nor can steering that
 * is left over from the game. */
static bool act_in_question(void *self, const struct action *action, struct view_target target)
{
	const struct play *play = self;
	versus_note_presser(self, action, target);
	return action->kind == ACTION_STEER && seconds_to_object(play) &&
	       (play->versus.presser == play->versus.asker || play->versus.presser == NOBODY ||
		play->screen.session->now < play->screen.since + DOUBLE_PRESS);
}

static nanos count_down(void *self)
{
	const struct play *play = self;
	int seconds = seconds_to_object(play);
	return seconds ? play->screen.since + OBJECTION_TIME - (seconds - 1) * SECOND : NEVER;
}

static const struct screen_type question_screen = {
	.name = "question",
	PLAY_CALLS,
	.describe = describe_question,
	.act = act_in_question,
	.advance = count_down,
	.back = decline,
	.has_seats = true,
};

static void ask(struct play *play, screen_call *agreed)
{
	play->versus.asker = play->versus.presser;
	play->versus.agreed = agreed;
	screen_become(&play->screen, &question_screen, 0);
}

static void ask_to_end(void *self)
{
	ask(self, end_match);
}

static void ask_to_leave(void *self)
{
	ask(self, screen_close);
}

void versus_add_ways_out(const struct play *play, struct menu *menu)
{
	if (play_people(play))
		menu_button(menu, _("End match"), ask_to_end);
	menu_button(menu, _("Main menu"), play_people(play) ? ask_to_leave : screen_close);
}

void versus_describe_paused(const struct play *play, struct view *view, struct menu *menu)
{
	const struct seats *seats = match_seats(play->match);
	int absent = seats_first_absent(seats);
	char resume[VIEW_TEXT_SIZE];
	TEXT_SET(resume, _("Resume"));
	if (absent != NOBODY && play_people(play) > 1) {
		TEXT_SET(view->panel.lines[0], _("%s's controller is gone"),
			 seats_name(seats, absent));
		TEXT_SET(resume, _("Go on without %s"), seats_name(seats, absent));
	}
	menu_button(menu, resume, countdown_resume);
	versus_add_ways_out(play, menu);
}
