#include "text_faults.h"

#include "base/text.h"
#include "base/util.h"
#include "gfx/command.h"

#include <assert.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { SEEN_SIZE = 16384, UTF8_MAX = 4 };

static char fault[1024];

#define FAULT(...) (TEXT_SET(fault, __VA_ARGS__), fault)
#define ADD(array) add_text(&all, array, sizeof(array))

static void add_text(struct view_texts *all, const char *text, size_t size)
{
	assert(all->count < COUNT_OF(all->texts));
	all->has_full_buffer |= strlen(text) + UTF8_MAX >= size;
	if (text[0])
		all->texts[all->count++] = text;
}

struct view_texts view_texts(const struct view *view)
{
	struct view_texts all = {0};
	ADD(view->notice);
	ADD(view->invitation);
	if (!view->board.starting) /* then it gives way to the board */
		ADD(view->panel.heading);
	for (int i = 0; i < VIEW_LINES_MAX; i++)
		ADD(view->panel.lines[i]);
	for (int i = 0; i < view->panel.item_count; i++) {
		ADD(view->panel.items[i].label);
		ADD(view->panel.items[i].value);
	}
	if (view->caption_is_vital)
		ADD(view->caption);
	all.vital = all.count;
	if (view->board.starting)
		ADD(view->panel.heading);
	ADD(view->caption);
	for (int i = 0; i < VIEW_STATS_MAX; i++)
		ADD(view->stats[i].label);
	for (int i = 0; i < view->seat_count; i++) {
		ADD(view->seats[i].name);
		ADD(view->seats[i].detail);
	}
	for (int i = 0; i < VIEW_HINTS_MAX; i++) {
		ADD(view->hints[i].control);
		ADD(view->hints[i].effect);
	}
	return all;
}

/* Without its spaces and the dots between phrases, since a line may have been broken at any of
 * them. */
static void append_squeezed(char seen[SEEN_SIZE], const char *text)
{
	char *end = strchr(seen, 0);
	assert((size_t)(end - seen) + strlen(text) < SEEN_SIZE);
	for (; *text; text++)
		if (!strncmp(text, "·", strlen("·")))
			text += strlen("·") - 1;
		else if (*text != ' ')
			*end++ = *text;
	*end = '\0';
}

static const char *missing_text(const char *seen, const struct view_texts *all, int count)
{
	for (int i = 0; i < count; i++) {
		char squeezed[SEEN_SIZE];
		squeezed[0] = '\0';
		append_squeezed(squeezed, all->texts[i]);
		if (!strstr(seen, squeezed))
			return FAULT("'%s' is cut or left out", all->texts[i]);
	}
	return all->has_full_buffer ? FAULT("a text fills its place in the view") : NULL;
}

static bool was_shortened(const char *text, const struct view_texts *all)
{
	for (int i = 0; i < all->count; i++)
		if (strstr(all->texts[i], text))
			return false;
	return strstr(text, "…");
}

static struct rect ink_of(const struct command *text)
{
	return rect_inset(text->bounds, TEXT_FRINGE + 1, TEXT_FRINGE + 1);
}

/* The later text that lies on this one with no card between them, or NULL. */
static const char *text_over(const struct scene *scene, int index)
{
	const struct command *under = &scene->commands[index];
	for (int i = index + 1; i < scene->count; i++) {
		const struct command *over = &scene->commands[i];
		if (over->kind == COMMAND_BOX && over->paint >= RGB(0) &&
		    rect_overlaps(over->bounds, ink_of(under)))
			break;
		bool is_shadow = over->kind == COMMAND_TEXT && over->size == under->size &&
				 !strcmp(scene->texts + over->text, scene->texts + under->text);
		if (over->kind == COMMAND_TEXT && !is_shadow &&
		    rect_overlaps(ink_of(over), ink_of(under)))
			return scene->texts + over->text;
	}
	return NULL;
}

static bool is_clipped(const struct scene *scene, const struct command *command)
{
	int size = command->size, x = command->place.x;
	int width = scene_text_width(scene, scene->texts + command->text, command->width_size);
	/* A full-width stop or bracket leaves most of its advance empty. */
	return command->bounds.x > x || rect_right(command->bounds) < x + width - size * 4 / 3 ||
	       !rect_covers((struct rect){0, 0, scene->size.x, scene->size.y},
			    (struct rect){x, command->place.y - size, width, size});
}

const char *scene_text_fault(const struct scene *scene, const struct view *view)
{
	struct view_texts all = view_texts(view);
	char seen[SEEN_SIZE] = "";
	for (int i = 0; i < scene->count; i++) {
		const struct command *command = &scene->commands[i];
		if (command->kind != COMMAND_TEXT)
			continue;
		const char *text = scene->texts + command->text;
		append_squeezed(seen, text);
		if (text[0] == '+' || (isupper((unsigned char)text[0]) && !text[1]))
			continue; /* a meal's points and a portal's letter scroll with the board */
		if (scene_missing_character(scene, text))
			return FAULT("'%s' has no glyph for U+%04X", text,
				     scene_missing_character(scene, text));
		if (was_shortened(text, &all) || is_clipped(scene, command))
			return FAULT("'%s' is cut", text);
		if (text_over(scene, i))
			return FAULT("'%s' lies on '%s'", text_over(scene, i), text);
	}
	return missing_text(seen, &all, all.vital);
}

/* Beside a terminal's board, signs tell how long a snake is or whom it hit. */
static void tell_in_signs(struct view *view)
{
	for (struct view_seat *seat = view->seats; seat < view->seats + view->seat_count; seat++) {
		TEXT_SET(seat->detail, "~%d", seat->length);
		if (seat->out)
			TEXT_SET(seat->detail, "×%s",
				 seat->hit == NOBODY ? "" : view->seats[seat->hit].name);
	}
}

const char *grid_text_fault(const struct grid *grid, const struct view *view)
{
	static char seen[SEEN_SIZE];
	struct view told = *view;
	if (view->form == FORM_STAGE)
		tell_in_signs(&told);
	struct view_texts all = view_texts(&told);
	char *end = seen;
	for (int i = 0; i < grid->columns * grid->rows; i++) {
		uint32_t character = grid->cells[i].character;
		bool is_board = character >= 0x2580 && character <= 0x259f;
		if (character > ' ' && character != L'·' && !is_board)
			end += max_int(wctomb(end, (wchar_t)character), 0);
	}
	*end = '\0';
	return missing_text(seen, &all,
			    view->notice[0]	   ? 1
			    : view->board.starting ? all.vital
						   : all.count);
}
