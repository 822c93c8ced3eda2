/* A match as text: the round's seed and length, the level, and each seat with its turns. */
#include "state.h"

#include "base/util.h"
#include "game/builtin.h"
#include "game/level_text.h"

struct round_record {
	uint64_t seed, checksum;
	int steps, players;
};

struct seat_record {
	int player, wins;
};

static const char *const player_words[] = {"easy", "normal", "hard", "person", NULL};
enum { PLAYER_PERSON = SKILL_COUNT };

static const struct key round_keys[] = {
	{"seed", &key_big, KEY_FIELD(struct round_record, seed), .hint = NULL},
	{"steps", &key_number, KEY_FIELD(struct round_record, steps), .max = TURNS_STEPS_MAX},
	{"checksum", &key_big, KEY_FIELD(struct round_record, checksum), .hint = NULL},
	{"players", &key_number, KEY_FIELD(struct round_record, players), 1, .max = SNAKES_MAX},
	{0},
};

static const struct key seat_keys[] = {
	{"player", &key_word, KEY_FIELD(struct seat_record, player), .words = player_words},
	{"wins", &key_number, KEY_FIELD(struct seat_record, wins), .max = VIEW_ROUNDS_TO_WIN},
	{0},
};

void match_write(const struct match *match, struct writer *writer)
{
	const struct game *game = match->game;
	assert(seats_people(&match->seats) && !match->script);
	keys_write(round_keys,
		   &(struct round_record){game->seed, game_checksum(game), (int)game->step,
					  game->snake_count},
		   writer);
	writer_line(writer, "[level]");
	level_write(&game->level, writer);
	for (int i = 0; i < game->snake_count; i++) {
		const struct seat *seat = &match->seats.seats[i];
		int player = seat->is_bot ? (int)seat->skill : PLAYER_PERSON;
		writer_line(writer, "[seat]");
		keys_write(seat_keys, &(struct seat_record){player, seat->wins}, writer);
		writer_line(writer, "[turns]");
		turns_write(&match->round.drivers[i].taken, writer);
	}
	writer_line(writer, "[end]");
}

struct parsed {
	struct round_record round;
	struct level level;
	struct seats seats;
	struct turns turns[SNAKES_MAX];
};

static bool read_sections(struct parsed *parsed, struct lines *lines, struct error *error)
{
	struct lines keys, level, turns;
	if (!lines_split(lines, "[level]", &keys) || !lines_split(lines, "[seat]", &level))
		return lines_fail(lines, error, "the match is cut short");
	level_init(&parsed->level);
	if (!keys_read(round_keys, &parsed->round, &keys, error) ||
	    !level_read(&parsed->level, &level, error))
		return false;
	daily_recognise(&parsed->level, parsed->round.seed);
	for (int i = 0; i < parsed->round.players; i++) {
		struct seat_record seat = {PLAYER_PERSON, 0};
		if (!lines_split(lines, "[turns]", &keys) ||
		    !lines_split(lines, i + 1 < parsed->round.players ? "[seat]" : "[end]", &turns))
			return lines_fail(lines, error, "the match is cut short");
		if (!keys_read(seat_keys, &seat, &keys, error) ||
		    !turns_read(&parsed->turns[i], (uint32_t)parsed->round.steps, turns, error))
			return false;
		bool is_bot = seat.player != PLAYER_PERSON;
		if (is_bot ? !i : seats_people(&parsed->seats) < i)
			return lines_fail(&keys, error, "people must sit first");
		parsed->seats.seats[parsed->seats.count++] = (struct seat){
			is_bot, is_bot ? (enum skill)seat.player : SKILL_EASY, .wins = seat.wins};
	}
	return true;
}

static bool catch_up(struct match *match, const struct parsed *parsed)
{
	size_t cursors[SNAKES_MAX] = {0};
	enum direction turns[SNAKES_MAX];
	while ((int)match->game->step < parsed->round.steps && !match->game->outcome) {
		for (int i = 0; i < SNAKES_MAX; i++)
			turns[i] = turns_at(&parsed->turns[i], match->game->step, &cursors[i]);
		match_apply_turns(match, turns);
	}
	return game_checksum(match->game) == parsed->round.checksum;
}

struct match *match_read(struct lines *lines, struct error *error)
{
	struct parsed parsed = {.round.players = 1};
	struct match *match = NULL;
	if (read_sections(&parsed, lines, error))
		match = match_create(&parsed.level, parsed.round.seed, &parsed.seats, error);
	if (match && !catch_up(match, &parsed)) {
		error_set(error, "%s: the moves do not lead to the recorded position", lines->path);
		match_destroy(match);
		match = NULL;
	}
	for (int i = 0; i < SNAKES_MAX; i++)
		turns_finish(&parsed.turns[i]);
	return match;
}
