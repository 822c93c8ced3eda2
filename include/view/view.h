/* What is on screen, as data. The pixels, the touch targets and the terminal's picture all come
 * from this one description. A part that is zero or empty is absent. */
#pragma once

#include "base/action.h"
#include "base/choices.h"
#include "base/look.h"
#include "base/nanos.h"
#include "base/util.h"
#include "game/builtin.h"
#include "game/game.h"

enum {
	VIEW_WORD_SIZE = 64,
	VIEW_TEXT_SIZE = 192,
	VIEW_NOTICE_SIZE = 512,
	VIEW_ITEMS_MAX = 12,
	VIEW_LINES_MAX = 3,
	VIEW_DOCUMENT_ROWS = 10,
	VIEW_DOCUMENT_COLUMNS = 48,
	VIEW_STATS_MAX = 4,
	VIEW_STARS = 3,
	VIEW_CUPS = 3,
	VIEW_HINTS_MAX = 3,
	VIEW_MEALS_MAX = 8,
	VIEW_EFFECTS_MAX = 24,
	VIEW_PROGRESS_FULL = 1024,
};

enum view_form {
	FORM_TITLE, /* the logo, and the panel under or beside it */
	FORM_PAGE,  /* the panel, and beside it a small preview if there is a board */
	FORM_MAP,   /* the campaign's gardens, and the panel and a preview of one of them */
	FORM_STAGE, /* the board as large as it goes, its stats or seats, and any panel over it */
};

/* Something eaten. The rules run a step ahead of the picture, so until `at` it is still there. */
struct view_meal {
	struct item item;
	int snake, points, multiplier;
	nanos at; /* 0: no meal */
};

enum effect_kind {
	EFFECT_NONE,
	EFFECT_SCRAP,	/* of a tail that was shed or cut */
	EFFECT_SNIP,	/* where scissors cut */
	EFFECT_SHATTER, /* a shield, on what it met */
	EFFECT_BUMP,	/* turned aside for nothing */
	EFFECT_RETURN,
	EFFECT_SWAP, /* at the new head */
	EFFECT_STONE,
	EFFECT_KINDS,
};

/* Anything else that plays out on the board, from `at` on. */
struct view_effect {
	enum effect_kind kind;
	int cell, snake;
	nanos at;
};

/* When the picture of a step is complete, and how long it takes. */
struct view_step {
	nanos ends_at, length;
};

static inline int view_progress_at(struct view_step step, nanos time)
{
	if (time >= step.ends_at || !step.length)
		return VIEW_PROGRESS_FULL;
	return (int)later(
		VIEW_PROGRESS_FULL - (step.ends_at - time) * VIEW_PROGRESS_FULL / step.length, 0);
}

struct view_board {
	const struct game *game;
	const struct game *ghost; /* an earlier run to race against, at the same step; or NULL */
	/* How far the picture is through the latest step. At 0 each head is on the centre of the
	 * cell that it came from, and at VIEW_PROGRESS_FULL on that of the cell where it is now. */
	int progress;
	struct view_step step;
	nanos glides_until; /* before then, time changes nothing in a view but `progress` */
	bool moving;	    /* false: only a crash, a win or a meal may still be playing out */
	bool racing; /* several steps may pass in a frame: no effects, nothing that flickers */
	enum direction looks[SNAKES_MAX]; /* the next queued turn, or DIR_NONE */
	nanos crashed_at[SNAKES_MAX];	  /* of snakes that have crashed */
	nanos won_at;			  /* when to celebrate; 0 if not */
	struct view_meal meals[VIEW_MEALS_MAX];
	struct view_effect effects[VIEW_EFFECTS_MAX]; /* the newest first */
	int people;				      /* who steer; they have the first snakes */
	bool starting;	/* it is about to move, so nothing on it may be covered */
	bool name_tags; /* show each seat's name at its snake's head */
};

enum emblem_kind {
	EMBLEM_NONE,
	EMBLEM_HEARTS,
	EMBLEM_STARS, /* VIEW_STARS of them */
	EMBLEM_MEDAL,
	EMBLEM_PLAY,
	EMBLEM_BACK,
	EMBLEM_FRUIT,
	EMBLEM_STAR,
	EMBLEM_CLOCK,
	EMBLEM_RIVALS,
	EMBLEM_CUP,
	EMBLEM_ARROW, /* four buttons with these, in the directions' order, lie as arrow keys do */
	EMBLEM_PAD,
};

/* A small picture, of a figure or for someone who cannot read yet. */
struct view_emblem {
	enum emblem_kind kind;
	/* Of hearts, or of stars that are lit; or the medal, the cup's place from 0, the arrow's
	 * direction, or the binding that is lit on the pad. */
	int count;
};

struct view_stat {
	char label[VIEW_WORD_SIZE], value[32]; /* "Score" "120", "Goal" "3 / 10" */
	struct view_emblem emblem;
	enum { STAT_PLAIN, STAT_GOOD, STAT_URGENT } tone;
};

/* A player in versus: a card on a page or beside the board, in the colour and pattern of the snake
 * with the same index. */
struct view_seat {
	char name[VIEW_WORD_SIZE];   /* "P1", "Bot 2" */
	char detail[VIEW_WORD_SIZE]; /* "Gamepad", "Press to join", "Length 12", "Hit P2" */
	bool taken, out, ready;
	int points, earned; /* in all, and the part of that from this round */
	int length, shields;
	bool is_longest; /* it would win any head-on crash */
	int hit;	 /* when out: the rival that it ran into, or NOBODY */
	int place;	 /* from 0 */
};

/* What the seats on a page are for. */
enum view_seating { SEATING_LOBBY, SEATING_STANDINGS, SEATING_PODIUM };

enum item_style {
	STYLE_BUTTON,	/* label, and any value in small letters under it */
	STYLE_SELECTOR, /* label, and a value between a left and a right arrow */
	STYLE_ROW,	/* a line of a list: label on the left, value on the right */
	STYLE_WHEEL,	/* one big letter (value) between an up and a down arrow; side by side */
};

struct view_item {
	enum item_style style;
	char label[VIEW_TEXT_SIZE], value[VIEW_TEXT_SIZE];
	bool marked; /* stands out without the focus: the new score, the level in use */
	struct view_emblem emblem; /* on a button or a row */
};

struct view_panel {
	char heading[VIEW_TEXT_SIZE];
	char lines[VIEW_LINES_MAX][VIEW_TEXT_SIZE];
	struct view_emblem award; /* under the heading */
	int item_count;
	/* Room is kept for so many items, with the spare places before the last. Then a selector
	 * that changes their number stays under the finger. */
	int places;
	int minor_count;  /* on the title, the last so many stand apart in a row */
	int above, below; /* items that are scrolled out of sight */
	int focus;	  /* -1: none */
	struct view_item items[VIEW_ITEMS_MAX];
};

/* The gardens wind down the map, a row at a time. */
enum { MAP_COLUMNS = 6, WORLD_ROWS = 2, WORLD_GARDENS = MAP_COLUMNS * WORLD_ROWS };
enum { MAP_WORLDS = CAMPAIGN_LEVELS / WORLD_GARDENS };

struct view_map {
	char title[VIEW_WORD_SIZE], total[32]; /* of the stars: "12 / 108" */
	char worlds[MAP_WORLDS][VIEW_WORD_SIZE];
	int cleared; /* the one after them is open too */
	int chosen;  /* from 1 */
	int8_t stars[CAMPAIGN_LEVELS];
};

/* The column and the row of a garden, from 1. */
static inline struct point view_map_point(int garden)
{
	int row = (garden - 1) / MAP_COLUMNS, along = (garden - 1) % MAP_COLUMNS;
	return (struct point){row % 2 ? MAP_COLUMNS - 1 - along : along, row};
}

struct view_hint {
	char control[VIEW_WORD_SIZE], effect[VIEW_WORD_SIZE]; /* "Enter" "Select" */
};

struct view {
	enum view_form form;
	int theme;
	enum camera_choice camera;
	nanos now;   /* when this picture will be seen */
	nanos since; /* when this screen opened */
	int shift;   /* counts up in attract mode; move bright things with it, against burn-in */

	const struct look *look; /* the owner's; may be NULL */
	bool banner;		 /* show that above everything, as attract mode does */

	struct view_board board;
	char caption[VIEW_TEXT_SIZE]; /* on the stage: the level's name */
	bool caption_is_vital;	      /* it may not be left out for lack of room */
	struct view_stat stats[VIEW_STATS_MAX];
	int seat_count;
	struct view_seat seats[SNAKES_MAX];
	enum view_seating seating;
	int target; /* the points that win the match; 0 if the seats' points are fruit */

	struct view_map map;

	bool has_document; /* on a page, between the heading and the items */
	char document[VIEW_DOCUMENT_ROWS][VIEW_TEXT_SIZE];

	struct view_panel panel;	 /* on the stage it keeps clear of the first snake's head */
	char countdown[8];		 /* huge, over the board: "3" */
	char invitation[VIEW_TEXT_SIZE]; /* prominent, but clear of the board where there is room */
	struct view_hint hints[VIEW_HINTS_MAX];
	char notice[VIEW_NOTICE_SIZE]; /* a passing message over everything; may need wrapping */
	bool pause_button;	       /* on the stage, for touch and mouse */
	bool test_picture;
	bool pointer_shown;
	struct point pointer;
};

/* As targets, the gardens on the map follow the items. */
enum { VIEW_TARGETS_MAX = VIEW_ITEMS_MAX + CAMPAIGN_LEVELS };

/* What lies under a finger or the pointer, or in the next column from the focus. */
enum { TARGET_PAUSE_BUTTON = -2 };
struct view_target {
	int item; /* -1: none; or TARGET_PAUSE_BUTTON */
	int step; /* -1 on an item's left or up arrow, 1 on its right or down arrow, else 0 */
};

/* Whose colour a snake wears: its own, or in a game of two teams its team's. `game` may be NULL. */
static inline int view_colour_of(const struct game *game, int snake)
{
	return game && game->level.rules.teams != TEAMS_TOGETHER
		       ? rules_team(&game->level.rules, snake)
		       : snake;
}

/* The seat whose card comes at that position, so that teammates are side by side. */
static inline int view_seat_at(const struct view *view, int position)
{
	bool is_crossed = view->board.game && view->seat_count == SNAKES_MAX &&
			  view->board.game->level.rules.teams == TEAMS_CROSSED;
	return is_crossed ? position / 2 + position % 2 * 2 : position;
}

/* Whether the stage shows this board a quarter turn anticlockwise, which it does for cells that are
 * a quarter larger. The screens need to know too, since directions follow the picture. */
static inline bool view_turns_board(struct point picture, const struct rules *rules)
{
	int upright = min_int(picture.x * rules->height, picture.y * rules->width);
	int turned = min_int(picture.x * rules->width, picture.y * rules->height);
	return turned * 4 > upright * 5;
}
