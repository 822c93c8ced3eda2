/* The rows of the owner's menu. */
#include "store/setting_menus.h"

#include "base/language.h"

/* clang-format off */
#define OFFERS(...) .offers = (const struct offer[]){__VA_ARGS__, {NULL, NULL}}
#define SWITCH OFFERS({"no", NC_("setting", "Off")}, {"yes", NC_("setting", "On")})
#define AUTO {"auto", NC_("setting", "Automatic")}

const struct setting_menu setting_menus[] = {
	{"language", PAGE_LOOK, N_("Language"), N_("The box starts in this language"),
	 .source = OFFERS_LANGUAGES},
	{"theme", PAGE_LOOK, N_("Theme"), N_("The colours of the board and the menus"),
	 .source = OFFERS_THEMES},
	{"volume", PAGE_LOOK, N_("Volume"), N_("In public, visitors cannot go louder"),
	 .step = 10, OFFERS({"0", NC_("setting", "Off")})},
	{"sound-device", PAGE_LOOK, N_("Speaker"), N_("Where the sound comes out"),
	 .source = OFFERS_SOUND_DEVICES, OFFERS(AUTO)},
	{"attract-sound", PAGE_LOOK, N_("Idle sound"), N_("Sound while the box plays by itself"),
	 SWITCH},

	{"rotate", PAGE_PICTURE, N_("Rotation"), N_("For a screen that is on its side"),
	 OFFERS(AUTO, {"0", "0°"}, {"90", "90°"}, {"180", "180°"}, {"270", "270°"})},
	{"margin", PAGE_PICTURE, N_("Margin"), N_("All four corners should be in view"), .step = 1},
	{"screen-off", PAGE_PICTURE, N_("Sleep"), N_("The screen goes off when nobody plays"),
	 OFFERS({"0", NC_("setting", "Never")}, {"120", NC_("setting", "2 min")},
		{"600", NC_("setting", "10 min")}, {"1800", NC_("setting", "30 min")},
		{"3600", NC_("setting", "60 min")})},

	{"venue", PAGE_VISITORS, N_("Place"), N_("In public, each visitor starts afresh"),
	 OFFERS({"public", NC_("setting", "In public")}, {"home", NC_("setting", "At home")})},
	{"owner-code", PAGE_VISITORS, N_("Owner's code"), N_("The directions that open this menu"),
	 .source = OFFERS_NONE},
	{"coins", PAGE_VISITORS, N_("Coins per credit"), N_("A credit buys one game or match"),
	 .step = 1, OFFERS({"0", NC_("setting", "Free play")})},
	{"hours", PAGE_VISITORS, N_("Opening hours"), N_("Outside them the screen is dark"),
	 .source = OFFERS_NONE},

	{"initials", PAGE_SCORES, N_("Initials"), N_("Ask for them after a high score"), SWITCH},
	{"scores-reset", PAGE_SCORES, N_("Reset"), N_("Fresh tables. The old ones are kept"),
	 OFFERS({"never", NC_("setting", "Never")}, {"daily", NC_("setting", "Daily")},
		{"weekly", NC_("setting", "Weekly")}, {"monthly", NC_("setting", "Monthly")})},
	{"tournament", PAGE_SCORES, N_("Tournament"), N_("One level, one seed, a table of 100"),
	 SWITCH},
	{"level", PAGE_SCORES, N_("Level"), N_("The level that the box starts on"),
	 .source = OFFERS_LEVELS, OFFERS({"", NC_("setting", "Any")})},
	{"seed", PAGE_SCORES, N_("Seed"), N_("With a number, the fruit is alike for all"),
	 OFFERS({"random", NC_("setting", "Random")}, {"1", NULL}, {"2", NULL}, {"3", NULL},
		{"4", NULL}, {"5", NULL}, {"6", NULL}, {"7", NULL}, {"8", NULL}, {"9", NULL})},
	{0},
};
/* clang-format on */
