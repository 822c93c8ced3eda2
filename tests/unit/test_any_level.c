/* Whatever loads must play and draw: the level fuzzer's checks, on seeded levels. */
#include "level_checks.h"
#include "unit.h"

#include "base/rng.h"
#include "base/util.h"
#include "game/level_text.h"

#include <stdlib.h>
#include <string.h>

enum { LEVELS = 400 };

TEST(a_level_with_no_room_for_food)
{
	static const char *const texts[] = {
		"[map]\n#######\n#..>#.#\n#######\n",
		"length = 1\n[map]\n>#\n#*\n",
		"walls = wrap\n[map]\n..>\n###\n",
	};
	for (int i = 0; i < COUNT_OF(texts); i++)
		assert_true(check_level("a.level", texts[i], strlen(texts[i])));
}

static void write_random_map(struct writer *writer, struct point size, struct rng *rng)
{
	char cells[BOARD_CELLS_MAX];
	int count = size.x * size.y, walls = rng_below(rng, 6);
	for (int i = 0; i < count; i++)
		cells[i] = (char)(rng_below(rng, 8) < walls ? "#%"[i % 2] : '.');
	static const char *const extras[] = {">", "<", "^", "v", "*", "*", "AA", "Bb", "CC", "Dd"};
	for (int i = 0; i < COUNT_OF(extras); i++)
		for (const char *cell = rng_below(rng, 3) ? "" : extras[i]; *cell; cell++)
			cells[rng_below(rng, count)] = *cell;
	writer_line(writer, "[map]");
	for (int y = 0; y < size.y; y++)
		writer_line(writer, "%.*s", size.x, &cells[y * size.x]);
}

static int random_side(struct rng *rng)
{
	return rng_below(rng, 20) ? BOARD_SIDE_MIN + rng_below(rng, 6) : BOARD_SIDE_MAX;
}

/* Each key is left out, or is at or near an end of its range. */
static void write_random_level(struct writer *writer, struct rng *rng)
{
	struct point size = {random_side(rng), 0};
	size.y = random_side(rng);
	writer_line(writer, "size = %dx%d", size.x, size.y);
	for (const struct key *key = level_keys; key->name; key++) {
		int choice = rng_below(rng, 8);
		if (key->type == &key_word)
			writer_line(writer, "%s = %s", key->name, key->words[choice % 2]);
		else if (!strcmp(key->name, "length") && choice < 3)
			writer_line(writer, "length = %d", 1 + rng_below(rng, size.x * size.y));
		else if (key->type == &key_number && choice < 4)
			writer_line(writer, "%s = %d", key->name,
				    choice < 3 ? key->min + choice : key->max);
	}
	if (rng_below(rng, 4))
		write_random_map(writer, size, rng);
}

TEST(random_levels)
{
	struct rng rng = {1};
	int loaded = 0;
	for (int i = 0; i < LEVELS; i++) {
		struct writer writer = {0};
		write_random_level(&writer, &rng);
		loaded += check_level("a.level", writer.text, writer.size);
		free(writer.text);
	}
	assert_in_range(loaded, LEVELS / 2, LEVELS);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_level_with_no_room_for_food),
		cmocka_unit_test(random_levels),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
