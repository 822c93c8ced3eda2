#include "chosen_level.h"

#include "game/level_text.h"

#include <stdio.h>
#include <string.h>

enum { SPEED_FLOOR = 20, SPEED_CEILING = 2000, TOURNAMENT_SEED = 1 };

static const struct {
	const char *name;
	int percent;
} paces[PACE_COUNT] = {{NC_("speed", "Slow"), 140},
		       {NC_("speed", "Normal"), 100},
		       {NC_("speed", "Fast"), 70},
		       {NC_("speed", "Wild"), 50}};

const char *pace_name(enum pace pace)
{
	return C_("speed", paces[pace].name);
}

struct level_title level_title_of(const char *name)
{
	struct level_title title;
	if (daily_date_in_name(name))
		TEXT_SET(title.text, _("Daily %s"), strchr(name, ' ') + 1);
	else
		TEXT_SET(title.text, "%s", C_("level", name));
	return title;
}

struct level_title level_title(const struct level *level)
{
	struct level_title title;
	TEXT_SET(title.text, "%s",
		 level->daily.date ? _("Daily") : level_title_of(level->name).text);
	return title;
}

void level_id_title(char id[VIEW_TEXT_SIZE])
{
	struct level level;
	if (level_id_parse(id).kind == LEVEL_DAILY)
		text_copy(id, VIEW_TEXT_SIZE, _("Daily"));
	else if (builtin_load(&level, id))
		text_copy(id, VIEW_TEXT_SIZE, level_title(&level).text);
}

/* Never pushes a time further past the floor or the ceiling than the level put it. */
static int at_pace(int milliseconds, enum pace pace)
{
	return clamp_int(milliseconds * paces[pace].percent / 100,
			 min_int(milliseconds, SPEED_FLOOR), max_int(milliseconds, SPEED_CEILING));
}

/* A goal must be reached in as many steps at any pace. */
static int seconds_at_pace(int seconds, enum pace pace)
{
	return min_int((seconds * paces[pace].percent + 99) / 100, SECONDS_MAX);
}

void chosen_level_set_pace(struct chosen_level *chosen, enum pace pace)
{
	struct rules *rules = &chosen->level.rules;
	*rules = chosen->written;
	chosen->pace = pace;
	if (rules->goal) {
		rules->time = seconds_at_pace(rules->time, pace);
		rules->close_in = seconds_at_pace(rules->close_in, pace);
		rules->close_every = seconds_at_pace(rules->close_every, pace);
	}
	rules->speed = at_pace(rules->speed, pace);
	rules->fastest = at_pace(rules->fastest, pace);
	if (rules->speed_up_every) /* or a table's name would change, though its games do not */
		rules->speed_up_tenths =
			min_int(rules->speed_up_tenths * paces[pace].percent / 100, SPEED_MAX * 10);
}

/* What the settings leave open is the same on every box, so that their tables can be merged. */
static void enter_in_tournament(const struct ui_options *options, struct level *level)
{
	level->tournament.is_on = true;
	level->tournament.seed = level->daily.date	  ? level->daily.seed
				 : options->seed_is_fixed ? options->seed
							  : TOURNAMENT_SEED;
}

struct level_id home_level(const struct session *session)
{
	const struct ui_options *options = &session->options;
	if (!options->tournament)
		return session->visit.home;
	return options->level ? level_id_parse(options->level) : level_id_builtin(LEVEL_CLASSIC, 1);
}

void home_level_set(struct session *session, const struct level_id *id)
{
	session->visit.home = *id;
	snprintf(session->visit.choices.level, LEVEL_ID_SIZE, "%.*s", LEVEL_ID_SIZE - 1, id->text);
}

bool chosen_level_load(struct session *session, struct chosen_level *chosen, struct level_id id,
		       struct error *error)
{
	const struct choices *choices = &session->visit.choices;
	struct level level;
	if (!HOST(session, load_level, &id, &level, error))
		return false;
	*chosen = (struct chosen_level){id, level, PACE_NORMAL, level.rules};
	if (session->options.tournament)
		enter_in_tournament(&session->options, &chosen->level);
	if (id.kind == LEVEL_DAILY || session->options.tournament) /* the same for everyone */
		return true;
	chosen_level_set_pace(chosen, choices->pace);
	if (choices->walls != WALLS_OF_LEVEL && id.kind != LEVEL_GARDEN)
		chosen->level.rules.wrap = choices->walls == WALLS_WRAP;
	return true;
}

bool chosen_level_take(struct session *session, struct chosen_level *chosen, struct level_id id)
{
	struct error error;
	if (chosen_level_load(session, chosen, id, &error))
		return true;
	session_notify_fault(session, _("This level cannot be played"), &error);
	return false;
}

bool chosen_level_take_home(struct session *session, struct chosen_level *chosen)
{
	return chosen_level_take(session, chosen, home_level(session)) ||
	       chosen_level_take(session, chosen, level_id_builtin(LEVEL_CLASSIC, 1));
}

/* False unless it is an arena with a new map, or another game's level. */
static bool restore_former_level(const struct chosen_level *chosen, struct level *former)
{
	if (chosen->level.unfitted.width)
		former->rules = chosen->level.unfitted;
	else if (!builtin_load_former(former, &chosen->id))
		return false;
	former->rules.wrap = chosen->level.rules.wrap;
	former->rules.speed = at_pace(former->rules.speed, chosen->pace);
	former->rules.fastest = at_pace(former->rules.fastest, chosen->pace);
	return true;
}

/* It did not scale speed-up-by, it took any level with a daily one's name for that, its gardens
 * and daily levels had none of the later keys, and it fitted no rules to other games' maps. */
bool chosen_level_former(const struct chosen_level *chosen, struct level *former)
{
	const struct level *level = &chosen->level;
	*former = *level;
	former->rules.speed_up_tenths = chosen->written.speed_up_tenths;
	former->daily.date = daily_date_in_name(level->name);
	bool had_fewer_keys = (chosen->id.kind == LEVEL_GARDEN || chosen->id.kind == LEVEL_DAILY) &&
			      level_drop_added_keys(former);
	return had_fewer_keys || restore_former_level(chosen, former) ||
	       former->rules.speed_up_tenths != level->rules.speed_up_tenths ||
	       former->daily.date != level->daily.date;
}

uint64_t level_seed(struct session *session, const struct level *level, bool people_play,
		    bool spend)
{
	if (level->tournament.is_on)
		return level->tournament.seed;
	if (level->daily.date)
		return level->daily.seed;
	if (people_play && session->options.seed_is_fixed)
		return session->options.seed;
	if (people_play && level->rules.par)
		return PAR_SEED;
	return spend ? session->next_seed++ : session->next_seed;
}

void level_preview(struct session *session, const struct level *level, int snake_count,
		   struct match **preview)
{
	match_destroy(*preview);
	*preview = match_create(level, level_seed(session, level, true, false),
				&(struct seats){.count = snake_count}, &(struct error){0});
}

int best_score(struct session *session, const struct level *level)
{
	struct score_table table;
	HOST(session, load_scores, level, &table);
	return table.count ? table.scores[0].points : 0;
}

int level_list_index(struct session *session, const struct level_id *id, int total)
{
	for (int i = 0; i < total; i++)
		if (strcmp(HOST(session, level_name, i), id->text) == 0)
			return i;
	return 0;
}
