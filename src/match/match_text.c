/* A match as text: for each round its seed and length, its level, and each seat with its turns. */
#include "state.h"

#include "game/builtin.h"
#include "game/level_text.h"

static const struct file_format match_format = {"match", 2};

struct seat_text {
	int player, points, earned;
	struct controller controller;
};

static const char *const player_words[] = {"easy", "normal", "hard", "person", NULL};
enum { PLAYER_PERSON = SKILL_COUNT, POINTS_MAX = MATCH_ROUNDS_MAX * SNAKES_MAX };

static const struct key match_keys[] = {
	{"rounds", &key_number, KEY_FIELD(struct match_record, count), 1, .max = MATCH_ROUNDS_MAX},
	{"played", &key_big, KEY_FIELD(struct match_record, played_at), .since = 1, .omitted = "0"},
	{0},
};

#define ROUND_FIELD(member) KEY_FIELD(struct round_record, member)

static const struct key round_keys[] = {
	{"seed", &key_big, ROUND_FIELD(seed), .hint = NULL},
	{"steps", &key_number, ROUND_FIELD(steps), .max = TURNS_STEPS_MAX},
	{"checksum", &key_big, ROUND_FIELD(checksum), .hint = NULL},
	{"players", &key_number, ROUND_FIELD(seats.count), 1, .max = SNAKES_MAX},
	{0},
};

#define SEAT_FIELD(member) KEY_FIELD(struct seat_text, member)

static const struct key seat_keys[] = {
	{"player", &key_word, SEAT_FIELD(player), .words = player_words},
	{"points", &key_number, SEAT_FIELD(points), .max = POINTS_MAX},
	{"earned", &key_number, SEAT_FIELD(earned), .max = SNAKES_MAX - 1},
	{"device", &key_big, SEAT_FIELD(controller.device), .since = 1, .omitted = "0"},
	{"side", &key_number, SEAT_FIELD(controller.side), .max = 1, .since = 1, .omitted = "0"},
	{0},
};

/* Only a round that will go on needs to know whose controller was whose. */
static void write_round(const struct round_record *round, bool goes_on, struct writer *writer)
{
	writer_line(writer, "[round]");
	keys_write(round_keys, round, writer);
	writer_line(writer, "[level]");
	level_write(&round->level, writer);
	for (int i = 0; i < round->seats.count; i++) {
		const struct seat *seat = &round->seats.seats[i];
		struct seat_text text = {seat->is_bot ? (int)seat->skill : PLAYER_PERSON,
					 seat->points, seat->earned,
					 goes_on ? seat->controller : (struct controller){0}};
		writer_line(writer, "[seat]");
		keys_write(seat_keys, &text, writer);
		writer_line(writer, "[turns]");
		turns_write(&round->turns[i], writer);
	}
	writer_line(writer, "[end]");
}

static void write_rounds(const struct match_record *record, const struct round_record *under_way,
			 struct writer *writer)
{
	struct match_record header = *record;
	header.count += under_way != NULL;
	keys_write(match_keys, &header, writer);
	for (int i = 0; i < record->count; i++)
		write_round(&record->rounds[i], false, writer);
	if (under_way)
		write_round(under_way, true, writer);
}

void match_write(const struct match *match, struct writer *writer)
{
	struct round_record under_way;
	assert(seats_people(&match->seats) && !match->round.is_scripted &&
	       !match->round.is_recorded);
	match_get_round(match, &under_way);
	write_rounds(&match->record, &under_way, writer);
}

char *match_record_print(const struct match_record *record)
{
	struct writer writer = {0};
	write_rounds(record, NULL, &writer);
	version_stamp(&writer, &match_format);
	return writer.text;
}

static bool is_cut_short(const struct lines *lines, struct error *error)
{
	return lines_fail(lines, error, "the match is cut short");
}

static bool read_seat(struct round_record *round, int index, struct lines *lines,
		      struct error *error)
{
	struct lines keys, turns;
	struct seat_text text = {.player = PLAYER_PERSON};
	if (!lines_split(lines, "[turns]", &keys) ||
	    !lines_split(lines, index + 1 < round->seats.count ? "[seat]" : "[end]", &turns))
		return is_cut_short(lines, error);
	if (!keys_read(seat_keys, &text, &keys, error) ||
	    !turns_read(&round->turns[index], (uint32_t)round->steps, turns, error))
		return false;
	bool is_bot = text.player != PLAYER_PERSON;
	if (is_bot ? !index : seats_people(&round->seats) < index)
		return lines_fail(&keys, error, "people must sit first");
	round->seats.seats[index] = (struct seat){
		is_bot, is_bot ? (enum skill)text.player : SKILL_EASY,
		.controller = text.controller, .points = text.points, .earned = text.earned};
	return true;
}

static bool read_round(struct round_record *round, struct lines *lines, struct error *error)
{
	struct lines keys, level;
	if (!lines_split(lines, "[level]", &keys) || !lines_split(lines, "[seat]", &level))
		return is_cut_short(lines, error);
	round->seats.count = 1;
	level_init(&round->level);
	if (!keys_read(round_keys, round, &keys, error) ||
	    !level_read(&round->level, &level, error))
		return false;
	daily_recognise(&round->level, round->seed);
	for (int i = 0; i < round->seats.count; i++)
		if (!read_seat(round, i, lines, error))
			return false;
	return true;
}

static bool read_rounds(struct match_record *record, struct lines *lines, struct error *error)
{
	struct match_record header = {.count = 1};
	struct lines keys;
	if (!lines_split(lines, "[round]", &keys))
		return is_cut_short(lines, error);
	if (!keys_read(match_keys, &header, &keys, error))
		return false;
	record->played_at = header.played_at;
	for (int steps = 0; record->count < header.count;) {
		if (record->count && !lines_split(lines, "[round]", &keys))
			return is_cut_short(lines, error);
		struct round_record *round = match_record_add(record);
		if (!read_round(round, lines, error))
			return false;
		steps += round->steps;
		if (steps > TURNS_STEPS_MAX)
			return lines_fail(lines, error, "the match has more than %d steps",
					  TURNS_STEPS_MAX);
	}
	return !lines_split(lines, "[round]", &keys) ||
	       lines_fail(lines, error, "there are more rounds than the %d that it names",
			  header.count);
}

bool match_record_parse(struct match_record *record, const char *path, const char *text,
			size_t size, struct error *error)
{
	struct lines lines;
	if (lines_init(&lines, path, text, size, error) &&
	    version_read(&lines, &match_format, error) == READ_OK &&
	    read_rounds(record, &lines, error) &&
	    (record->rounds[0].seats.count > 1 ||
	     error_set(error, "%s: a match needs two players", path)))
		return true;
	match_record_finish(record);
	return false;
}

/* Takes all but the last round over. */
static struct match *resume(struct match_record *record, struct error *error)
{
	assert(record->count && record->rounds);
	struct round_record *last = &record->rounds[record->count - 1];
	struct match_record earlier = {record->count - 1, record->rounds, 0};
	if (!match_record_verify(&earlier, NULL, error) ||
	    !match_record_leads_to(record, earlier.count, error))
		return NULL;
	struct match *match = match_create(&last->level, last->seed, &last->seats, error);
	if (!match)
		return NULL;
	match_catch_up(match, last, last->steps, NULL);
	if (!match_is_as_recorded(match, last, error)) {
		match_destroy(match);
		return NULL;
	}
	round_record_finish(last);
	match->record = earlier;
	*record = (struct match_record){0};
	return match;
}

struct match *match_read(struct lines *lines, struct error *error)
{
	struct match_record record = {0};
	struct match *match = NULL;
	struct error cause;
	if (read_rounds(&record, lines, error) && !(match = resume(&record, &cause)))
		error_set(error, "%s: %s", lines->path, cause.text);
	match_record_finish(&record);
	return match;
}
