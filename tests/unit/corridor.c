#include "corridor.h"

#include "base/text.h"
#include "game/level_text.h"
#include "store/tables.h"

#include <stdlib.h>

struct level *corridor(void)
{
	static const char text[] =
		"length = 1\nfoods = 20\nspeed = 500\n[map]\n>********************.\n#";
	static struct level level;
	scratch_write(".local/share/kmsnake/levels/corridor.level", text);
	assert_true(level_parse(&level, "corridor", text, strlen(text), &(struct error){0}));
	return &level;
}

void corridor_start(const char *flags)
{
	char all[256];
	corridor();
	TEXT_SET(all, "--level corridor %s", flags);
	user_start(all);
	user_press(PAD, ACTION_BACK);
	assert_screen("title");
}

void corridor_begin(void)
{
	user_choose(PAD, "Play");
	user_press(PAD, ACTION_CONFIRM);
	user_wait_for("playing");
}

void corridor_leave(void)
{
	user_wait_for("over");
	user_wait(2 * SECOND);
	if (user_find("Done") >= 0)
		user_tap("Done");
	user_choose(PAD, "Main menu");
}

void corridor_play(void)
{
	corridor_begin();
	corridor_leave();
}

void corridor_store(const struct level *level, int foods, int number)
{
	static struct game game;
	static struct replay replay;
	char table[SCORE_ID_SIZE], path[128];
	assert_true(game_init(&game, level, level->tournament.seed, 1));
	while (game.eaten < foods)
		game_step(&game, (enum direction[]){DIR_NONE});
	replay_seal(&replay, &game);
	replay.played_at = number;
	TEXT_SET(replay.initials, "%03d", number);
	table_name(table, level);
	TEXT_SET(path, STATE "/scores/%s/%010d.replay", table, number);
	char *text = replay_print(&replay);
	scratch_write(path, text);
	free(text);
}

static void add_to_summary(void *context, const struct score_entry *entry)
{
	char item[64];
	TEXT_SET(item, "%s%d:%s=%d", entry->table->is_tournament ? "t" : "", entry->table->id.old,
		 entry->score.initials, entry->score.points);
	text_append(context, 4096, " ", item);
}

const char *stored_scores(void)
{
	static char text[4096];
	text[0] = '\0';
	assert_true(scores_visit(scratch_path(STATE), add_to_summary, text, &(struct error){0}));
	return text;
}

/* It is the first member of the ui. */
struct session *user_session(void)
{
	return (struct session *)box.host.ui;
}

const char *user_focused_label(void)
{
	return user_view()->panel.items[user_view()->panel.focus].label;
}
