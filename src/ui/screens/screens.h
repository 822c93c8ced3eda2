/* How to open each screen. docs/architecture.md shows which leads to which. */
#pragma once

#include "../chosen_level.h"
#include "../level_title.h"
#include "../list.h"
#include "../match_view.h"

void title_open(struct session *session);
const char *title_options_label(const struct session *session);
/* The title must be on top. */
void title_open_attract(struct session *session);
void games_open(struct session *session);
void options_open(struct session *session);
void levels_open(struct session *session);
void campaign_open(struct session *session);
void campaign_open_at(struct session *session, int garden, bool cheers);
void lobby_open(struct session *session);
/* For two, on that garden. */
void lobby_open_campaign(struct session *session, int garden);
/* With the people of those seats already in it. */
void lobby_open_seated(struct session *session, const struct seats *seats,
		       const int shields[SNAKES_MAX]);
/* The list of recent matches. */
void matches_open(struct session *session);
/* For the device that `held` came from, or with NULL for whichever is pressed first. */
void controls_open(struct session *session, const struct action *held);
void scores_open(struct session *session, const struct chosen_level *chosen);
/* Of the level that Play plays. */
void scores_open_home(struct session *session);
void pairing_open(struct session *session);
/* Opens it once each time that the box is left with no controller. Returns when that will be. *at
 * starts as 0, and lasts from call to call. */
nanos pairing_offer_when_due(struct session *session, nanos *at);
/* Why nothing can be paired, short enough for a row's value; or NULL. */
const char *pairing_obstacle(const struct session *session);
void clock_open(struct session *session);
void zones_open(struct session *session, const struct clock_setup *setup);
void report_open(struct session *session);
/* For the owner: watching, renaming and deleting scores, and fresh tables; games and coins by day.
 */
void score_admin_open(struct session *session);
void counts_open(struct session *session);
/* Cancel has the focus. On `yes_label` it closes, and calls `yes` with the screen that asked. */
void question_open(struct session *session, const char *heading, const char *line,
		   const char *yes_label, screen_call *yes);
/* Takes the replay over. */
bool watch_open(struct session *session, struct replay *replay, struct error *error);
/* Takes the record over, which must have been verified. */
void watch_open_match(struct session *session, struct match_record *record);
/* The count goes on from one showing to the next. */
void attract_open(struct session *session, uint64_t *acts_shown);
/* That of the act on show. */
struct match *attract_match(void *self);

bool owner_is_offered(const struct session *session);
/* Opens the owner's menu, after its code if it has one. */
void owner_ask(struct session *session);
void owner_open(struct session *session);
screen_call ask_to_shut_down;
/* Outside the opening hours. */
void closed_open(struct session *session);
/* False if there is nothing to ask. */
bool welcome_open(struct session *session);

/* Starts a match, which takes the place of every screen but the title. On false, which
 * means that the snakes do not fit, nothing has changed. */
bool play_open(struct session *session, const struct chosen_level *chosen,
	       const struct seats *seats, struct error *error);
/* The same for a match that takes no credit, with any failure shown as a notice. */
void play_open_earned(struct session *session, const struct chosen_level *chosen,
		      const struct seats *seats);
/* Takes the match over, paused. */
void play_continue(struct session *session, const struct saved_game *saved);
/* For the menus: these show any failure as a notice, and give a newcomer a lesson. */
bool play_open_or_notify(struct session *session, const struct chosen_level *chosen,
			 const struct seats *seats);
bool play_open_solo(struct session *session, struct level_id id);
void play_open_home(struct session *session, bool autopilot);

/* Its points, or a clear's steps. */
void score_figure(char text[VIEW_WORD_SIZE], const struct score *score);
const char *score_initials(const struct score *score);
/* Adds a row for each of the first ten scores. */
void scores_add_rows(const struct session *session, const struct score_table *table,
		     const char *remark, struct menu *menu, struct menu_entry entry);
/* The same for the part of a table that a list has in view. */
void scores_add_list(const struct list *list, const struct score_table *table, struct menu *menu,
		     screen_call *choose);
/* For `replay_loaded`: plays it if it is that of `wanted`, which may be NULL. */
void scores_watch_if_wanted(struct session *session, const struct score *wanted, const char *id,
			    struct replay *replay);

/* Goes straight to a screen, for a picture of it at *shown_at. */
bool screens_jump_to(struct session *session, const char *name, int steps, nanos *shown_at,
		     struct error *error);
