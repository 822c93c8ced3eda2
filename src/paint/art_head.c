/* A snake's head, drawn facing along x. */
#include "skin.h"

static const struct vec eyes[] = {{-0.06F, -0.28F}, {-0.06F, 0.28F}};

static void trace_skull(const struct canvas *canvas, float extra)
{
	float nose = 0.54F + extra, cheek = 0.47F + extra;
	float nape = -0.6F + 2 * extra; /* no rim here: the head runs on into the body */
	float snout = 0.29F + extra;
	canvas_move(canvas, vec(nose, 0));
	canvas_curve(canvas, vec(nose, snout), vec(0.24F, cheek), vec(-0.14F, cheek));
	canvas_curve(canvas, vec(-0.4F, cheek), vec(nape, 0.28F + 2 * extra), vec(nape, 0));
	canvas_curve(canvas, vec(nape, -0.28F - 2 * extra), vec(-0.4F, -cheek),
		     vec(-0.14F, -cheek));
	canvas_curve(canvas, vec(0.24F, -cheek), vec(nose, -snout), vec(nose, 0));
	for (int i = 0; i < 2; i++)
		canvas_circle(canvas, eyes[i], 0.255F + extra);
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
	trace_skull(&below, RIM + DEPTH / 4);
	canvas_fill(canvas, colours.head_rim);
	trace_skull(&face, 0);
	canvas_fill(canvas, colours.skin.head);
	canvas_ellipse(&face, vec(0.28F, 0), 0.19F, 0.22F);
	canvas_fill(canvas, colours.sheen);
	canvas_ellipse(&face, vec(0.39F, -0.1F), 0.042F, 0.03F);
	canvas_ellipse(&face, vec(0.39F, 0.1F), 0.042F, 0.03F);
	canvas_fill(canvas, colours.head_rim);
	paint_eyes(&face, head, forward, &colours);
}

static struct vec forward_at(int32_t angle)
{
	return vec_polar(1, TURN * (float)angle / HEAD_ANGLES);
}

void draw_head(const struct canvas *canvas, const void *recipe)
{
	const struct head *head = recipe;
	struct canvas cells = canvas_in_cells(canvas, HEAD_SPAN);
	skin_head(&cells, head, forward_at(head->angle));
}

/* Even at its narrowest it hides the nostrils. */
void draw_mouth(const struct canvas *canvas, const void *recipe)
{
	const struct mouth *mouth = recipe;
	const struct palette *palette = &palettes[mouth->theme];
	struct canvas cells = canvas_in_cells(canvas, HEAD_SPAN);
	struct canvas face = canvas_placed(&cells, vec(0, -DEPTH / 4), forward_at(mouth->angle));
	float open = (float)mouth->width / MOUTH_WIDE;
	struct vec centre = {0.41F - 0.06F * open, 0};
	canvas_ellipse(&face, centre, 0.04F + 0.125F * open, 0.15F + 0.1F * open);
	canvas_fill(canvas, darker(palette, palette->food, 170));
	canvas_ellipse(&face, vec(centre.x + 0.06F * open, 0), 0.09F * open, 0.13F * open);
	canvas_fill(canvas, lighter(palette, palette->food, 40));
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
