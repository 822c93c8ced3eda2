/* What the host does for the owner's menu and the coins. */
#pragma once

#include "base/house_rules.h"
#include "view/view.h"

/* A setting as the owner's menu shows it, in the player's language. */
struct setting_row {
	const char *name, *label, *about;
	enum owner_page page;
	bool applies;	/* to this machine */
	bool has_steps; /* otherwise a screen of its own sets it */
	char value[VIEW_TEXT_SIZE];
	const char *fixed_by; /* the file or flag that wins over the menu, or NULL */
};

/* Every call gets ui_host.context. A setting that changes comes back through ui_set_options(). */
struct owner_host {
	const struct house_rules *(*house_rules)(void *context);
	/* False past the last. */
	bool (*setting_row)(void *context, int index, struct setting_row *row);
	/* To the value before or after its present one. */
	void (*step_setting)(void *context, const char *name, int step);
	/* `value` must be a good one. */
	void (*set_setting)(void *context, const char *name, const char *value);
	/* By a file, a flag or the owner's menu. */
	bool (*is_setting_given)(void *context, const char *name);
	void (*reset_controllers)(void *context);
	/* As they were last saved. */
	const struct till *(*till)(void *context);
	void (*save_coins)(void *context, int coins);
	void (*save_wrong_codes)(void *context, const struct wrong_codes *wrong);
};
