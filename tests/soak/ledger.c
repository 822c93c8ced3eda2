/* The soak's own account of coins, games and scores, from what it puts in and sees on screen. */
#include "box.h"

#include "store/old_tables.h"
#include "store/owner.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { BLOCK = 4096, DISK_MAX = OLD_SETS_BYTES_MAX + (4 << 20) };

struct earned {
	struct table_id table; /* `old` is the number that its set has, or will get */
	struct score score;
};

static struct ledger {
	int day_count;
	struct day_counts days[DAYS_MAX]; /* without seconds */
	long coins, credits, games, seconds;
	int score_count;
	struct earned scores[SCORES_MAX];
	int date, new_days; /* the latest that was trusted, and how often that went up */
} * ledger;

static char screen[32];
static bool has_stepped, has_credit, owes_score;
static int64_t disk_bytes;

/* The box starts with an old set that is near the limit, so that a year's scores pass it. */
void ledger_open(void)
{
	char folder[PATH_MAX], path[PATH_MAX];
	struct error error;
	ledger = share(sizeof(*ledger));
	tables_folder(folder, world->state_dir, 1);
	path_join(path, folder, "ballast");
	require(file_replace(folder, "ballast", "", &error), error.text);
	require(!truncate(path, OLD_SETS_BYTES_MAX - (2 << 20)), path);
}

static struct day_counts *day_of(int date)
{
	for (int i = ledger->day_count - 1; i >= 0; i--)
		if (ledger->days[i].date == date)
			return &ledger->days[i];
	require(ledger->day_count < DAYS_MAX, "the ledger has no room for another day");
	ledger->days[ledger->day_count].date = date;
	return &ledger->days[ledger->day_count++];
}

static struct day_counts *today(void)
{
	return day_of(world->is_trusted ? wall_time().date : DATE_UNKNOWN);
}

void ledger_note_coin(void)
{
	ledger->coins++;
	today()->coins++;
}

static int latest_old_set(void)
{
	int *sets = old_sets_list(world->state_dir), latest = sets[0];
	free(sets);
	return latest;
}

/* It is in its table, or the table is full of scores that are no worse. */
static bool is_accounted_for(const struct earned *earned, int latest_set)
{
	struct table_id id = earned->table;
	struct stored_table table;
	struct error error;
	id.old = id.old > latest_set ? 0 : id.old;
	require(stored_table_init(&table, world->state_dir, &id, &error), error.text);
	require(table.count <= ORDINARY_PLACES && !table.passed_over, "a table is not in order");
	int no_worse = 0;
	bool is_there = false;
	for (int i = 0; i < table.count; i++) {
		const struct score *score = &table.scores[i].score;
		no_worse += score_rank(score, &earned->score) <= 0;
		is_there |= score->points == earned->score.points &&
			    score->steps == earned->score.steps &&
			    score->seed == earned->score.seed;
	}
	stored_table_finish(&table);
	return is_there || no_worse == ORDINARY_PLACES;
}

static void note_score(const struct game *game)
{
	struct earned *earned = &ledger->scores[ledger->score_count];
	static struct replay replay;
	require(ledger->score_count++ < SCORES_MAX, "the ledger has no room for another score");
	replay_seal(&replay, game);
	earned->score = replay_score(&replay);
	earned->table.old = latest_old_set() + 1;
	table_name(earned->table.name, &game->level);
	require(is_accounted_for(earned, earned->table.old - 1), "a score was not saved");
	require(!world->is_trusted || tables_began(world->state_dir, 0) == wall_time().date,
		"a score went to another day's table");
}

/* Coins leave the till only a credit at a time, and only as a game starts. */
static void watch_till(void)
{
	struct till till;
	till_load(world->state_dir, &till);
	long spent = ledger->coins - PRICE * ledger->credits - till.coins;
	bool starts = !strcmp(screen, "countdown") || !strcmp(screen, "playing");
	require(!spent || (spent == PRICE && starts), "the till does not add up");
	ledger->credits += spent / PRICE;
	has_credit |= spent;
}

/* A credit buys a whole match, or a garden and each that follows a clear. */
static void note_game(const struct game *game)
{
	bool is_single = game->snake_count == 1 && !game->level.rules.goal;
	require(has_credit, "a game was not paid for");
	has_credit = !is_single;
	owes_score = is_single;
	has_stepped = true;
	ledger->games++;
	today()->games++;
}

static void watch_screen(const char *name)
{
	require(strcmp(name, "owner") != 0, "a visitor reached the owner's menu");
	snprintf(screen, sizeof(screen), "%s", name);
	watch_till();
	const struct game *game = ui_view(host.ui, world->now)->board.game;
	if (!strcmp(name, "ready") || !strcmp(name, "countdown"))
		has_stepped = game->step;
	bool is_over = !strcmp(name, "initials") || !strcmp(name, "over");
	if (owes_score && is_over && game->snakes[0].score)
		note_score(game);
	owes_score &= !is_over && has_stepped;
}

void ledger_watch(void)
{
	int date = world->is_trusted ? wall_time().date : ledger->date;
	ledger->new_days += date > ledger->date;
	ledger->date = date;
	if (strcmp(screen, ui_screen_name(host.ui)) != 0)
		watch_screen(ui_screen_name(host.ui));
	if (!has_stepped && ui_game_moves(host.ui)) {
		const struct game *game = ui_view(host.ui, world->now)->board.game;
		if (game->step)
			note_game(game);
	}
}

static void check_counts(void)
{
	struct day_list list;
	struct error error;
	long coins = 0, games = 0;
	require(counts_load(&list, world->state_dir, &error), error.text);
	ledger->seconds = 0;
	for (const struct day_counts *day = list.days; day < list.days + list.count; day++) {
		require(day->coins == day_of(day->date)->coins, "a day's coins do not add up");
		require(day->games == day_of(day->date)->games, "a day's games do not add up");
		coins += day->coins;
		games += day->games;
		ledger->seconds += day->seconds;
	}
	require(list.count >= COUNTS_DAYS_KEPT ||
			(coins == ledger->coins && games == ledger->games),
		"a day's counts were lost");
	free(list.days);
}

static int add_to_disk_bytes(const char *path, const struct stat *status, int kind, struct FTW *at)
{
	(void)kind;
	require(!strstr(path + at->base, ".saving") && !strstr(path + at->base, ".damaged"), path);
	disk_bytes += (status->st_size + BLOCK - 1) / BLOCK * BLOCK;
	return 0;
}

static void check_scores(void)
{
	int *sets = old_sets_list(world->state_dir), count = 0;
	while (sets[count])
		count++;
	int latest = sets[0], oldest = latest - count + 1;
	require(!count || sets[count - 1] == oldest, "an old set is missing");
	require(oldest <= 2 || disk_bytes > OLD_SETS_BYTES_MAX, "an old set went too soon");
	require(latest - 1 <= ledger->new_days, "tables started afresh without a new day");
	for (const struct earned *earned = ledger->scores;
	     earned < ledger->scores + ledger->score_count; earned++)
		require(earned->table.old < oldest || is_accounted_for(earned, latest),
			"a score was lost");
	free(sets);
}

void ledger_check(void)
{
	disk_bytes = 0;
	nftw(world->state_dir, add_to_disk_bytes, 8, FTW_PHYS);
	require(disk_bytes < DISK_MAX, "the disk keeps filling");
	watch_till();
	check_counts();
	check_scores();
}

void ledger_print(void)
{
	printf("%ld coins, %ld credits, %ld games in %ld hours, %d scores, %d fresh starts, "
	       "%.1f MiB on disk\n",
	       ledger->coins, ledger->credits, ledger->games, ledger->seconds / 3600,
	       ledger->score_count, latest_old_set() - 1, (double)disk_bytes / (1 << 20));
}
