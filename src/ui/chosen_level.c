#include "chosen_level.h"

#include "base/language.h"
#include "base/text.h"
#include "base/util.h"
#include "game/level_text.h"
#include "host.h"

#include <string.h>

enum { SPEED_FLOOR = 20, SPEED_CEILING = 2000, TOURNAMENT_SEED = 1 };

struct chooser {
	const struct ui_host *host;
	const struct visit *visit;
	struct notice *notice;
	bool is_tournament;
	uint64_t first_seed, next_seed;
	bool seed_is_fixed; /* at the first, whenever people play */
	struct seats seats, autopilot_seats;
};

struct chooser *chooser_create(const struct ui_host *host, const struct visit *visit,
			       struct notice *notice, uint64_t first_seed)
{
	struct chooser *chooser = allocate(1, sizeof(*chooser));
	*chooser = (struct chooser){host, visit, notice, .first_seed = first_seed,
				    .next_seed = first_seed};
	return chooser;
}

void chooser_set_options(struct chooser *chooser, const struct ui_options *options)
{
	/* Only a game for one earns a score. */
	int players = options->house.tournament ? 1 : options->players;
	int bots = options->house.tournament ? 0 : options->bots;
	seats_init(&chooser->seats, players - bots, bots, options->skills);
	seats_init(&chooser->autopilot_seats, 0, players, options->skills);
	chooser->is_tournament = options->house.tournament;
	chooser->first_seed = options->seed;
	chooser->seed_is_fixed = options->seed_is_fixed;
}

struct seats chooser_seats(const struct chooser *chooser, bool autopilot)
{
	return autopilot ? chooser->autopilot_seats : chooser->seats;
}

uint64_t chooser_next_seed(const struct chooser *chooser)
{
	return chooser->next_seed;
}

void chooser_rewind_seeds(struct chooser *chooser)
{
	chooser->next_seed = chooser->first_seed;
}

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
static void enter_in_tournament(const struct chooser *chooser, struct level *level)
{
	level->tournament.is_on = true;
	level->tournament.seed = level->daily.date	  ? level->daily.seed
				 : chooser->seed_is_fixed ? chooser->first_seed
							  : TOURNAMENT_SEED;
}

bool chosen_level_load(struct chooser *chooser, struct chosen_level *chosen, struct level_id id,
		       struct error *error)
{
	const struct choices *choices = &chooser->visit->choices;
	struct level level;
	if (!HOST(chooser, load_level, &id, &level, error))
		return false;
	*chosen = (struct chosen_level){id, level, PACE_NORMAL, .written = level.rules};
	if (chooser->is_tournament)
		enter_in_tournament(chooser, &chosen->level);
	if (id.kind == LEVEL_DAILY || chooser->is_tournament) /* the same for everyone */
		return true;
	chosen_level_set_pace(chosen, choices->pace);
	if (choices->walls != WALLS_OF_LEVEL && id.kind != LEVEL_GARDEN)
		chosen->level.rules.wrap = choices->walls == WALLS_WRAP;
	return true;
}

bool chosen_level_take(struct chooser *chooser, struct chosen_level *chosen, struct level_id id)
{
	struct error error;
	if (chosen_level_load(chooser, chosen, id, &error))
		return true;
	notice_post_bad_level(chooser->notice, &error);
	return false;
}

bool chosen_level_take_home(struct chooser *chooser, struct chosen_level *chosen)
{
	return chosen_level_take(chooser, chosen, chooser->visit->home) ||
	       chosen_level_take(chooser, chosen, level_id_builtin(LEVEL_CLASSIC, 1));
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

uint64_t level_seed(struct chooser *chooser, const struct level *level, bool people_play,
		    bool spend)
{
	if (level->tournament.is_on)
		return level->tournament.seed;
	if (level->daily.date)
		return level->daily.seed;
	if (people_play && chooser->seed_is_fixed)
		return chooser->first_seed;
	if (people_play && level->rules.par)
		return PAR_SEED;
	return spend ? chooser->next_seed++ : chooser->next_seed;
}

void level_preview(struct chooser *chooser, const struct level *level, int snake_count,
		   struct match **preview)
{
	match_destroy(*preview);
	*preview = match_create(level, level_seed(chooser, level, true, false),
				&(struct seats){.count = snake_count}, &(struct error){0});
}

void level_scores(const struct chooser *chooser, const struct level *level,
		  struct score_table *table)
{
	HOST(chooser, load_scores, level, table);
}

int best_score(const struct chooser *chooser, const struct level *level)
{
	struct score_table table;
	level_scores(chooser, level, &table);
	return table.count ? table.scores[0].points : 0;
}

int level_list_index(const struct chooser *chooser, const struct level_id *id, int total)
{
	for (int i = 0; i < total; i++)
		if (strcmp(HOST(chooser, level_name, i), id->text) == 0)
			return i;
	return 0;
}
