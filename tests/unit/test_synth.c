#include "audio/synth.h"
#include "audio/tunes.h"
#include "base/util.h"
#include "game/pickups.h"
#include "paint/pickup_tunes.h"
#include "unit.h"

#include <stdlib.h>

enum { RATE = 48000, LONGEST = 2 * RATE, SOUND_KINDS = SOUND_PICKUP + PICKUP_KINDS };

static int16_t samples[LONGEST];

static int render_in_pieces(struct synth *synth, int piece)
{
	int count = 0;
	for (int made; (made = synth_render(synth, samples + count, piece)); count += made)
		assert_true(count + made + piece < LONGEST);
	synth_destroy(synth);
	return count;
}

static const struct note *tune_of(int sound)
{
	return sound < SOUND_PICKUP ? tunes[sound] : pickup_tune(sound - SOUND_PICKUP);
}

static int render(int sound, int volume, int piece)
{
	struct synth *synth = synth_create(RATE);
	synth_play(synth, tune_of(sound), volume);
	return render_in_pieces(synth, piece);
}

static int peak(int count)
{
	int most = 0;
	for (int i = 0; i < count; i++)
		most = max_int(most, abs(samples[i]));
	return most;
}

/* A click is a corner in the wave, which the second difference shows at any pitch. */
static int sharpest_corner(int count)
{
	int most = 0;
	for (int i = 2; i < count; i++)
		most = max_int(most, abs(samples[i] - 2 * samples[i - 1] + samples[i - 2]));
	return most;
}

TEST(every_effect_is_short_audible_and_free_of_clicks)
{
	for (int sound = 0; sound < SOUND_KINDS; sound++) {
		int count = render(sound, 100, 500);
		assert_in_range(count, RATE / 20, RATE * 3 / 2);
		assert_in_range(peak(count), 4000, 26000);
		assert_in_range(abs(samples[0]) + abs(samples[count - 1]), 0, 2);
		assert_in_range(sharpest_corner(count), 1, peak(count) / 5);
	}
}

TEST(the_size_of_the_pieces_changes_nothing)
{
	static int16_t whole[LONGEST];
	int count = render(SOUND_WIN, 80, 4096);
	for (int i = 0; i < count; i++)
		whole[i] = samples[i];
	assert_int_equal(render(SOUND_WIN, 80, 77), count);
	assert_memory_equal(samples, whole, count * sizeof(whole[0]));
}

TEST(volume_scales_down_to_nothing)
{
	int loud = peak(render(SOUND_EAT, 100, 500));
	assert_in_range(peak(render(SOUND_EAT, 50, 500)), loud / 5, loud / 3);
	assert_in_range(peak(render(SOUND_EAT, 10, 500)), 1, loud / 50);
	assert_int_equal(render(SOUND_EAT, 0, 500), 0);
}

TEST(everything_at_once_does_not_clip)
{
	struct synth *synth = synth_create(RATE);
	for (int i = 0; i < 100; i++)
		synth_play(synth, tune_of(i % SOUND_KINDS), 100);
	int count = render_in_pieces(synth, 500);
	assert_in_range(peak(count), 26000, 32000);
	assert_in_range(sharpest_corner(count), 1, 8000);
}

TEST(four_of_one_effect_are_as_loud_as_one)
{
	int one = peak(render(SOUND_CRASH, 100, 500));
	struct synth *synth = synth_create(RATE);
	for (int i = 0; i < 4; i++)
		synth_play(synth, tune_of(SOUND_CRASH), 100);
	assert_int_equal(peak(render_in_pieces(synth, 500)), one);
}

TEST(dropped_sounds_stay_dropped)
{
	struct synth *synth = synth_create(RATE);
	synth_play(synth, tune_of(SOUND_WIN), 100);
	synth_render(synth, NULL, 0);
	assert_int_equal(render_in_pieces(synth, 500), 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_effect_is_short_audible_and_free_of_clicks),
		cmocka_unit_test(the_size_of_the_pieces_changes_nothing),
		cmocka_unit_test(volume_scales_down_to_nothing),
		cmocka_unit_test(everything_at_once_does_not_clip),
		cmocka_unit_test(four_of_one_effect_are_as_loud_as_one),
		cmocka_unit_test(dropped_sounds_stay_dropped),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
