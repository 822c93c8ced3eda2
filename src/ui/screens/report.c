/* What `kmsnake doctor` says, a page at a time. */
#include "screens.h"

#include <stdlib.h>
#include <string.h>

struct report {
	struct screen screen;
	int page;
};

struct reader {
	const char *at;
	int indent; /* of the rest of a line that has been broken; 0 at the start of a line */
};

static const char *report_text(const void *self)
{
	return HOST(screen_session(self), report_text);
}

/* Breaks at a space where it can, and between characters where it must. */
static void read_row(struct reader *reader, char row[VIEW_TEXT_SIZE])
{
	const char *start = reader->at, *end = start, *space = NULL;
	int indent = reader->indent, blanks = (int)strspn(start, " ");
	for (int column = indent; *end && *end != '\n' && column < VIEW_DOCUMENT_COLUMNS;
	     column++) {
		const char *character = end;
		text_next(&end);
		column += end - character > 2; /* most likely a wide one */
		if (*end == ' ' && end > start + blanks)
			space = end;
	}
	bool is_broken = *end && *end != '\n';
	if (is_broken && space)
		end = space;
	text_format(row, VIEW_TEXT_SIZE, "%*s%.*s", indent, "", (int)(end - start), start);
	end += strspn(end, " ");
	is_broken = *end && *end != '\n';
	reader->at = end + (*end == '\n');
	reader->indent = !is_broken ? 0 : indent ? indent : min_int(blanks, 8) + 2;
}

/* Returns how many pages there are. */
static int read_page(const char *text, int page, char rows[][VIEW_TEXT_SIZE])
{
	int count = 0;
	char unseen[VIEW_TEXT_SIZE];
	for (struct reader reader = {text, 0}; *reader.at; count++)
		read_row(&reader, count / VIEW_DOCUMENT_ROWS == page
					  ? rows[count % VIEW_DOCUMENT_ROWS]
					  : unseen);
	return max_int((count + VIEW_DOCUMENT_ROWS - 1) / VIEW_DOCUMENT_ROWS, 1);
}

static void turn_page(void *self, int step)
{
	struct report *report = self;
	report->page = wrap_int(report->page + step, read_page(report_text(self), -1, NULL));
}

/* The doctor ends with how many problems there are. */
static const char *last_line(const char *text)
{
	const char *line = text;
	for (const char *end = text; (end = strchr(end, '\n')) && *++end;)
		line = end;
	return line;
}

/* Any other last line is from a doctor that did not finish, and is shown as it is. */
static void translate_verdict(char heading[VIEW_TEXT_SIZE], const char *verdict)
{
	char *rest;
	int count = (int)strtol(verdict, &rest, 10);
	if (strstr(verdict, "No problems.") == verdict)
		text_copy(heading, VIEW_TEXT_SIZE, _("No problems."));
	else if (count > 0 && strstr(rest, " problem") == rest)
		text_format(heading, VIEW_TEXT_SIZE, PLURAL("%d problem.", "%d problems.", count),
			    count);
	else
		text_format(heading, VIEW_TEXT_SIZE, "%.*s", (int)strcspn(verdict, "\n"), verdict);
}

static void describe(const void *self, struct view *view, struct menu *menu)
{
	const struct report *report = self;
	const char *text = report_text(self);
	view->form = FORM_PAGE;
	TEXT_SET(view->panel.heading, "%s", _("Checking the box…"));
	if (text) {
		char page[32];
		translate_verdict(view->panel.heading, last_line(text));
		view->has_document = true;
		TEXT_SET(page, "%d / %d", report->page + 1,
			 read_page(text, report->page, view->document));
		menu_selector(menu, _("Page"), page, turn_page);
	}
	menu_button(menu, _("Back"), screen_close);
	hint_menu(self, view);
}

static const struct screen_type report_screen = {
	.name = "report",
	.describe = describe,
	.back = screen_close,
};

void report_open(struct session *session)
{
	screen_open(session, &report_screen, sizeof(struct report));
	HOST(session, start_report);
}
