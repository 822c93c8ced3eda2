/* What the owner's menu offers for the settings that it has a row for. */
#include "setting_keys.h"

#include "base/language.h"

#define OFFERS(...) \
	.offers = (const struct offer[]) \
	{ \
		__VA_ARGS__, \
		{ \
			NULL, NULL \
		} \
	}
#define SWITCH OFFERS({"no", NC_("setting", "Off")}, {"yes", NC_("setting", "On")})
#define AUTO \
	{ \
		"auto", NC_("setting", "Automatic") \
	}

/* clang-format off */
const struct key_menu
	menu_language = {PAGE_LOOK, N_("Language"), .source = OFFERS_LANGUAGES},
	menu_theme = {PAGE_LOOK, N_("Theme"), .source = OFFERS_THEMES},
	menu_volume = {PAGE_LOOK, N_("Volume"), .step = 10, OFFERS({"0", NC_("setting", "Off")})},
	menu_sound_device = {PAGE_LOOK, N_("Speaker"), .source = OFFERS_SOUND_DEVICES, OFFERS(AUTO)},
	menu_attract_sound = {PAGE_LOOK, N_("Idle sound"), SWITCH},
	menu_rotate = {PAGE_PICTURE, N_("Rotation"),
		OFFERS(AUTO, {"0", "0°"}, {"90", "90°"}, {"180", "180°"}, {"270", "270°"})},
	menu_margin = {PAGE_PICTURE, N_("Margin"), .step = 1},
	menu_screen_off = {PAGE_PICTURE, N_("Sleep"),
		OFFERS({"0", NC_("setting", "Never")}, {"120", NC_("setting", "2 min")},
		       {"600", NC_("setting", "10 min")}, {"1800", NC_("setting", "30 min")},
		       {"3600", NC_("setting", "60 min")})},
	menu_venue = {PAGE_VISITORS, N_("Place"),
		OFFERS({"public", NC_("setting", "In public")}, {"home", NC_("setting", "At home")})},
	menu_owner_code = {PAGE_VISITORS, N_("Owner's code"), .source = OFFERS_NONE},
	menu_hours = {PAGE_VISITORS, N_("Opening hours"), .source = OFFERS_NONE},
	menu_coins = {PAGE_VISITORS, N_("Coins"), .step = 1, OFFERS({"0", NC_("setting", "Free play")})},
	menu_initials = {PAGE_SCORES, N_("Initials"), SWITCH},
	menu_scores_reset = {PAGE_SCORES, N_("Reset"),
		OFFERS({"never", NC_("setting", "Never")}, {"daily", NC_("setting", "Daily")},
		       {"weekly", NC_("setting", "Weekly")}, {"monthly", NC_("setting", "Monthly")})},
	menu_tournament = {PAGE_SCORES, N_("Tournament"), SWITCH},
	menu_level = {PAGE_SCORES, N_("Level"), .source = OFFERS_LEVELS,
		OFFERS({"", NC_("setting", "Any")})},
	menu_seed = {PAGE_SCORES, N_("Seed"),
		OFFERS({"random", NC_("setting", "Random")}, {"1", NULL}, {"2", NULL}, {"3", NULL},
		       {"4", NULL}, {"5", NULL}, {"6", NULL}, {"7", NULL}, {"8", NULL}, {"9", NULL})};
/* clang-format on */
