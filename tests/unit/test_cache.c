/* The sprite cache gives back what was kept, or nothing. */
#include "unit.h"

#include "base/hash.h"
#include "base/rng.h"
#include "gfx/cache.h"

#include <string.h>

enum { KEYS = 300, LARGEST = 20000 };

static struct cache cache;

static uint64_t key_of(int index)
{
	return hash_scramble((uint64_t)index);
}

/* As a sprite does, it draws on more than it keeps. */
static size_t add(int index, struct rng *rng)
{
	size_t kept = 1 + (size_t)rng_below(rng, LARGEST),
	       drawn = kept + (size_t)rng_below(rng, LARGEST);
	uint8_t *memory = cache_prepare(&cache, drawn);
	memset(memory, 1 + index % 255, drawn);
	cache_keep(&cache, key_of(index), kept);
	return kept;
}

TEST(what_is_found_is_whole_and_the_newest_are_always_found)
{
	static size_t sizes[KEYS];
	struct rng rng = {1};
	int hits = 0, newest[2] = {0, 0};
	for (int turn = 0; turn < 6000; turn++) {
		int index = rng_below(&rng, KEYS);
		if (turn % 2000 == 0)
			cache_reset(&cache, (struct point){1001 - turn / 10, 1001});
		const uint8_t *found = cache_find(&cache, key_of(index));
		if (found) {
			assert_true(turn % 2000 && found[0] == 1 + index % 255);
			assert_true(!memcmp(found, found + 1, sizes[index] - 1));
			hits++;
			continue;
		}
		sizes[index] = add(index, &rng);
		newest[1] = turn % 2000 ? newest[0] : index;
		newest[0] = index;
		for (int i = 0; i < 2; i++)
			assert_non_null(cache_find(&cache, key_of(newest[i])));
	}
	assert_in_range(hits, 1000, 3000);
	cache_finish(&cache);
}

TEST(what_stays_in_use_outlasts_many_laps)
{
	struct rng rng = {2};
	cache_reset(&cache, (struct point){1000, 1000});
	add(0, &rng);
	for (int index = 1; index < 2000; index++) {
		add(index, &rng);
		const uint8_t *found = cache_find(&cache, key_of(0));
		assert_true(found && found[0] == 1);
	}
	assert_null(cache_find(&cache, key_of(1)));
	cache_finish(&cache);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(what_is_found_is_whole_and_the_newest_are_always_found),
		cmocka_unit_test(what_stays_in_use_outlasts_many_laps),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
