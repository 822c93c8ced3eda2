/* A snake's head, drawn facing along x. */
#include "skin.h"

static const struct vec eyes[] = {{-0.06F, -0.28F}, {-0.06F, 0.28F}};

static void trace_skull(const struct canvas *canvas, float mouth, float extra)
{
	float nose = 0.54F + 0.06F * mouth + extra, cheek = 0.47F + extra;
	float nape = -0.6F + 2 * extra; /* no rim here: the head runs on into the body */
	float snout = 0.26F + 0.14F * mouth + extra;
	canvas_move(canvas, vec(nose, 0));
	canvas_curve(canvas, vec(nose, snout), vec(0.24F, cheek), vec(-0.14F, cheek));
	canvas_curve(canvas, vec(-0.4F, cheek), vec(nape, 0.28F + 2 * extra), vec(nape, 0));
	canvas_curve(canvas, vec(nape, -0.28F - 2 * extra), vec(-0.4F, -cheek),
		     vec(-0.14F, -cheek));
	canvas_curve(canvas, vec(0.24F, -cheek), vec(nose, -snout), vec(nose, 0));
	for (int i = 0; i < 2; i++)
		canvas_circle(canvas, eyes[i], 0.255F + extra);
}

static void paint_mouth(const struct canvas *face, const struct palette *palette, float open)
{
	struct vec centre = {0.47F - 0.1F * open, 0};
	canvas_ellipse(face, centre, 0.03F + 0.16F * open, 0.14F + 0.15F * open);
	canvas_fill(face, darker(palette, palette->food, 170));
	canvas_ellipse(face, vec(centre.x + 0.07F * open, 0), 0.09F * open, 0.13F * open);
	canvas_fill(face, lighter(palette, palette->food, 40));
}

static void paint_open_eyes(const struct canvas *face, const struct palette *palette,
			    struct vec gaze)
{
	for (int i = 0; i < 2; i++)
		canvas_circle(face, vec_step(eyes[i], gaze, 0.085F), 0.12F);
	canvas_fill(face, palette->shade);
	for (int i = 0; i < 2; i++)
		canvas_circle(face, vec_step(vec_step(eyes[i], gaze, 0.085F), vec(1, -1), 0.04F),
			      0.035F);
	canvas_fill(face, palette->light);
}

static void trace_crossed_eyes(const struct canvas *face)
{
	for (int i = 0; i < 4; i++) {
		struct vec slant = {0.095F, i % 2 ? 0.095F : -0.095F};
		canvas_bar(face, vec_step(eyes[i / 2], slant, -1), vec_step(eyes[i / 2], slant, 1),
			   0.042F);
	}
}

/* Arched on the screen, whichever way the head faces. */
static void trace_smiling_eyes(const struct canvas *face, struct vec forward)
{
	for (int i = 0; i < 2; i++) {
		struct canvas eye = canvas_placed(face, eyes[i], vec(forward.x, -forward.y));
		eye = canvas_placed(&eye, vec(0, 0.05F), vec(1, 0));
		canvas_arc(&eye, 0.11F, 0.042F, TURN / 2, TURN);
	}
}

static void paint_eyes(const struct canvas *face, const struct head *head, struct vec forward,
		       const struct snake_colours *colours)
{
	const struct palette *palette = &palettes[head->look.theme];
	bool ghost = head->look.ghost == GHOST_FULL;
	for (int i = 0; !ghost && i < 2; i++)
		canvas_circle(face, eyes[i], 0.225F);
	canvas_fill(face, colours->head_rim);
	for (int i = 0; !ghost && i < 2; i++)
		canvas_circle(face, eyes[i], 0.205F);
	canvas_fill(face, palette->light);

	if (head->mood == MOOD_ALERT) {
		struct vec way =
			head->gaze == DIR_NONE ? forward : vec_towards((enum direction)head->gaze);
		paint_open_eyes(face, palette,
				vec(way.x * forward.x + way.y * forward.y,
				    way.y * forward.x - way.x * forward.y));
		return;
	}
	if (head->mood == MOOD_DAZED)
		trace_crossed_eyes(face);
	else
		trace_smiling_eyes(face, forward);
	canvas_fill(face, ghost ? colours->head_rim : palette->shade);
}

void skin_head(const struct canvas *canvas, const struct head *head, struct vec forward)
{
	struct snake_colours colours = snake_colours_of(head->look);
	struct canvas below = canvas_placed(canvas, vec(0, DEPTH / 2), forward);
	struct canvas face = canvas_placed(canvas, vec(0, -DEPTH / 4), forward);
	float open = (float)head->mouth / MOUTH_WIDE;
	trace_skull(&below, open, RIM + DEPTH / 4);
	canvas_fill(canvas, colours.head_rim);
	trace_skull(&face, open, 0);
	canvas_fill(canvas, colours.skin.head);
	if (head->mouth) {
		paint_mouth(&face, &palettes[head->look.theme], open);
	} else {
		canvas_ellipse(&face, vec(0.28F, 0), 0.19F, 0.22F);
		canvas_fill(canvas, colours.sheen);
		canvas_ellipse(&face, vec(0.37F, -0.1F), 0.042F, 0.03F);
		canvas_ellipse(&face, vec(0.37F, 0.1F), 0.042F, 0.03F);
		canvas_fill(canvas, colours.head_rim);
	}
	paint_eyes(&face, head, forward, &colours);
}

void draw_head(const struct canvas *canvas, const void *recipe)
{
	const struct head *head = recipe;
	struct canvas cells = canvas_in_cells(canvas, HEAD_SPAN);
	skin_head(&cells, head, vec_polar(1, TURN * (float)head->angle / HEAD_ANGLES));
}

void draw_tongue(const struct canvas *canvas, const void *recipe)
{
	const struct tongue *tongue = recipe;
	struct canvas turned =
		canvas_placed(canvas, vec(0, 0), vec_towards((enum direction)tongue->direction));
	canvas_bar(&turned, vec(-0.4F, 0), vec(0.24F, 0), 0.05F);
	canvas_bar(&turned, vec(0.24F, 0), vec(0.42F, -0.11F), 0.038F);
	canvas_bar(&turned, vec(0.24F, 0), vec(0.42F, 0.11F), 0.038F);
	canvas_fill(canvas, palettes[tongue->theme].food);
}
