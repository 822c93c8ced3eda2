#include "screens.h"

struct options {
	struct screen screen;
	struct match *preview;
};

static void show_choices(struct options *options)
{
	struct chosen_level chosen;
	if (chosen_level_take_home(options->screen.session->chooser, &chosen))
		level_preview(options->screen.session->chooser, &chosen.level, 1,
			      &options->preview);
}

static struct choices *choices_of(const void *self)
{
	return &screen_session(self)->visit->choices;
}

static void adjust_pace(void *self, int step)
{
	choices_of(self)->pace =
		(enum pace)wrap_int((int)choices_of(self)->pace + step, PACE_COUNT);
	show_choices(self);
}

static void adjust_walls(void *self, int step)
{
	choices_of(self)->walls =
		(enum walls_choice)wrap_int((int)choices_of(self)->walls + step, WALLS_CHOICES);
	show_choices(self);
}

static void adjust_theme(void *self, int step)
{
	visit_adjust_theme(screen_session(self)->visit, step);
}

static void adjust_volume(void *self, int step)
{
	visit_adjust_volume(screen_session(self)->visit, step);
}

static void set_up_controls(void *self)
{
	controls_open(screen_session(self), NULL);
}

static void show_owners_menu(void *self)
{
	struct session *session = screen_session(self);
	screen_close(self);
	owner_ask(session);
}

static void describe(const void *self, struct view *view, struct menu *menu)
{
	static const char *const walls[] = {N_("Level's own"), N_("Solid"), N_("Wrap")};
	const struct options *options = self;
	const struct choices *choices = choices_of(self);
	char theme[VIEW_TEXT_SIZE], volume[VIEW_TEXT_SIZE];
	theme_title(theme, visit_theme_name(options->screen.session->visit));
	TEXT_SET(volume, choices->volume ? "%d%%" : _("Off"), choices->volume);

	match_view_page(options->preview, view);
	TEXT_SET(view->panel.heading, _("Options"));
	if (!options->screen.session->venue->is_tournament) {
		menu_add(menu, STYLE_ROW, _("Level"),
			 view->board.game ? level_title(&view->board.game->level).text : "",
			 (struct menu_entry){.open = levels_open});
		menu_selector(menu, _("Speed"), pace_name(choices->pace), adjust_pace);
		menu_selector(menu, _("Walls"), _(walls[choices->walls]), adjust_walls);
	}
	menu_selector(menu, _("Theme"), theme, adjust_theme);
	menu_selector(menu, _("Volume"), volume, adjust_volume);
	menu_language_selector(menu);
	if (options->screen.session->venue->may_set_up_controls &&
	    session_has_buttons(options->screen.session))
		menu_button(menu, _("Set up a controller"), set_up_controls);
	if (owner_is_offered(options->screen.session))
		menu_button(menu, _("Owner's menu"), show_owners_menu);
	menu_button(menu, _("Back"), screen_close);
	hint_menu(self, view);
}

static void finish(void *self)
{
	struct options *options = self;
	visit_remember(options->screen.session->visit);
	match_destroy(options->preview);
}

static const struct screen_type options_screen = {
	.name = "options",
	.describe = describe,
	.back = screen_close,
	.uncovered = menu_focus_first,
	.close = finish,
};

void options_open(struct session *session)
{
	show_choices(screen_open(session, &options_screen, sizeof(struct options)));
}
