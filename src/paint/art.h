/* The drawings, for use as sprites. Each is a function of its recipe alone. A drawing of something
 * on the board covers SPAN tenths of a cell each way, or one cell if it has no span. */
#pragma once

#include "base/geometry.h"
#include "game/game.h"
#include "gfx/canvas.h"
#include "palette.h"

/* Lengths in recipes are in these parts of a cell, and fractions in these parts of the whole. */
enum { UNIT = 1024 };

static inline float from_units(int32_t units)
{
	return (float)units / UNIT;
}

/* The canvas of a sprite that covers `span` tenths of a cell, measured in cells. */
static inline struct canvas canvas_in_cells(const struct canvas *canvas, int span)
{
	return canvas_placed(canvas, vec(0, 0), vec(10 / (float)span, 0));
}

static inline struct vec vec_towards(enum direction direction)
{
	struct point way = direction_vector(direction);
	return vec((float)way.x, (float)way.y);
}

/* Ways that are evenly spread, clockwise from the right. */
enum { BEARINGS = 16 };

/* A UNIT long. */
static inline struct point bearing_vector(int bearing)
{
	static const int16_t sines[] = {0, 392,	 724,  946,  1024,  946,  724,	392,
					0, -392, -724, -946, -1024, -946, -724, -392};
	return (struct point){sines[(bearing + BEARINGS / 4) % BEARINGS], sines[bearing]};
}

/* Snakes */

enum { GHOST_FULL = 3 };

struct snake_look {
	/* `player` gives the pattern; ghost is 0 to GHOST_FULL */
	int32_t theme : 8, player : 8, ghost : 8, skin : 8;
};

/* The body in one cell. Places along it run from 0 where it comes in to UNIT where it leaves. */
struct piece {
	int32_t bend; /* from bend_code() */
	struct snake_look look;
};

/* The line of the body through one cell, and on beyond it. */
struct stretch {
	int32_t bend, end;	 /* no end: the head is far away */
	int32_t tip, taper, wag; /* no taper: the tail is far away */
};

/* One of a stretch's two outlines. It is the same for all snakes, which lets the cache keep it. */
struct tail {
	struct stretch stretch;
	int32_t span; /* of its sprite, in UNITs */
	int32_t is_rim;
};

/* The marks in one cell: two, or in a corner one. */
enum { MARK_FULL = 5 };
struct marks {
	int32_t bend, player;
	int32_t sizes[2]; /* up to MARK_FULL */
};

static inline bool is_straight(int32_t bend)
{
	return (bend >> 2 & 3) == (bend & 3);
}

static inline int marks_in(int32_t bend)
{
	return is_straight(bend) ? 2 : 1;
}

/* Where along the body one of them is. */
static inline int mark_place(int32_t bend, int index)
{
	return (2 * index + 1) * UNIT / 2 / marks_in(bend);
}

static inline uint16_t bend_code(enum direction in, enum direction out)
{
	return (uint16_t)(16 | in << 2 | out);
}

enum { HEAD_SPAN = 15, HEAD_ANGLES = 24, MOUTH_WIDE = 4 };
enum mood { MOOD_ALERT, MOOD_DAZED, MOOD_HAPPY };

struct head {
	struct snake_look look;
	int32_t angle; /* of HEAD_ANGLES, clockwise from facing right */
	int32_t gaze;  /* the direction that it looks in; DIR_NONE: ahead */
	int32_t mood;
};

/* Laid over a head. It is the same for all snakes, so that the cache needs fewer heads. */
struct mouth {
	int32_t theme, angle;
	int32_t width; /* 1 to MOUTH_WIDE */
};

struct tongue {
	int32_t theme, direction;
};

/* A whole snake for show. `shown` is how much of it has come out, of UNIT. */
struct mascot {
	struct snake_look look;
	int32_t shown;
};

/* In tenths of the cell that the snake would fit. */
enum { SWATCH_WIDTH = 60, SWATCH_HEIGHT = 18, LOGO_SNAKE_WIDTH = 96, LOGO_SNAKE_HEIGHT = 50 };

void draw_piece(const struct canvas *canvas, const void *piece);
void trace_tail(const struct canvas *canvas, const void *tail);
void trace_marks(const struct canvas *canvas, const void *marks);
void draw_head(const struct canvas *canvas, const void *head);
void draw_mouth(const struct canvas *canvas, const void *mouth);
void draw_tongue(const struct canvas *canvas, const void *tongue);
void draw_swatch(const struct canvas *canvas, const void *mascot);
/* An S whose tail runs off to the left. Its middle is LOGO_SNAKE_MIDDLE from the left. */
enum { LOGO_SNAKE_MIDDLE = 64 };
void draw_logo_snake(const struct canvas *canvas, const void *mascot);

/* Food */

enum { FOOD_SPAN = 18, FRUIT_KINDS = 3, TIMER_SPAN = 18 };

struct food_art {
	int32_t theme, kind;
};

void draw_fruit(const struct canvas *canvas, const void *food_art);
void draw_bonus(const struct canvas *canvas, const void *food_art);
/* Or poison. kind: an enum item_kind */
void draw_pickup(const struct canvas *canvas, const void *food_art);
colour item_colour(const struct palette *palette, enum item_kind kind);

/* Paints the glow of something rare, and returns a canvas on which it is one unit across. */
struct canvas food_canvas(const struct canvas *canvas, const struct food_art *food, colour paint);
void trace_apple(const struct canvas *canvas);

enum { WARP_SPAN = 20, RUNNER_SPAN = 15 };

struct warp_art {
	int32_t dashes;
	int32_t bearing; /* of the twin */
};

struct runner_art {
	int32_t theme, heading;
	int32_t stride; /* the foot that is lifted: -1, 1, or 0 for neither */
};

void trace_warp_ring(const struct canvas *canvas, const void *warp_art);
void draw_runner(const struct canvas *canvas, const void *runner_art);

/* Terrain */

/* A stone's code is CODE_STONE plus its kind. */
enum { CODE_HEDGE = 0x100, CODE_STONE = 0x200, STONE_KINDS = 3, PORTAL_SPAN = 14 };
/* Floor on which a hedge is about to close: CODE_WARNING plus how soon. */
enum { CODE_WARNING = 0x400, WARNING_STAGES = 4 };
/* Bare floor with something small on it: CODE_TUFT plus where in the cell that is. */
enum { CODE_TUFT = 0x800, TUFT_PLACES = 3 };

struct terrain_art {
	int32_t code, theme;
};

struct portal_art {
	int32_t theme, letter;
	int32_t exit_only;
};

uint16_t hedge_code(bool (*is_hedge)(const void *map, struct point at), const void *map,
		    struct point at);
void draw_terrain(const struct canvas *canvas, const void *terrain_art);
void draw_portal(const struct canvas *canvas, const void *portal_art);

/* Adds a hedge's core, an arm to each neighbour, and the corners that lie inside a block. */
void trace_wall(const struct canvas *canvas, int code, float half, float rounding);
/* The other worlds' hedges, by their codes, and stones, by their kinds. */
void paint_sandstone(const struct canvas *canvas, const struct palette *palette, int code);
void paint_ice(const struct canvas *canvas, const struct palette *palette, int code);
void paint_cactus(const struct canvas *canvas, const struct palette *palette, int kind);
void paint_fir(const struct canvas *canvas, const struct palette *palette, int kind);

/* What a world is made of, beside its colours. */
struct world {
	void (*hedge)(const struct canvas *canvas, const struct palette *palette, int code);
	void (*stone)(const struct canvas *canvas, const struct palette *palette, int kind);
	void (*tuft)(const struct canvas *canvas, const void *icon);
};

const struct world *world_of(const struct palette *palette);

void paint_warning(const struct canvas *canvas, const struct palette *palette, int stage);

/* A square of the map. `cells` has a bit for each, in reading order. */
enum { BLOCK_SIDE = 4 };

struct block_art {
	int32_t cells;
	colour paint;
};

void draw_block(const struct canvas *canvas, const void *block_art);

/* Icons, which fill their canvas */

struct icon {
	colour paint, edge;
	int32_t value;
};

void draw_arrow(const struct canvas *canvas, const void *icon);	   /* value: the direction */
void draw_confetto(const struct canvas *canvas, const void *icon); /* value: the turn, of UNIT */
/* An arrowhead at the rim. value: the angle, of UNIT, clockwise from the right */
void draw_bearing(const struct canvas *canvas, const void *icon);
void draw_tuft(const struct canvas *canvas, const void *icon);
void draw_ripple(const struct canvas *canvas, const void *icon);
void draw_snowflake(const struct canvas *canvas, const void *icon);
enum { HORIZON_ASPECT = 5 };
void draw_horizon(const struct canvas *canvas, const void *icon);
void draw_hoop(const struct canvas *canvas, const void *icon); /* value: the way through it */
void draw_impact(const struct canvas *canvas, const void *icon);
void draw_pointer(const struct canvas *canvas, const void *icon); /* its tip is the top left */

/* Icons of one colour, for paint_shape(). Each has one int32_t for its recipe. */

void trace_timer(const struct canvas *canvas, const void *left); /* of UNIT, as are the next two */
void trace_ring(const struct canvas *canvas, const void *thickness);
void trace_gold_star(const struct canvas *canvas, const void *turn);
enum { BUBBLE_SPAN = 21 };
void trace_bubble(const struct canvas *canvas, const void *shields);

/* Adds a star about the origin to the path, with one point upwards. */
void trace_star(const struct canvas *canvas, int points, float outer, float inner, float rounding);
