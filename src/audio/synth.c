#include "audio/synth.h"

#include "base/hash.h"
#include "base/util.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

enum { ONE_BITS = 15, ONE = 1 << ONE_BITS, WAVE_BITS = 8, WAVE_SIZE = 1 << WAVE_BITS };
enum { ATTACK_MS = 4, BLOCK = 256 };

/* A note being played. Times are in samples, and phases in 2^-32 of a cycle. */
struct voice {
	const struct note *note; /* NULL when free */
	int age;		 /* negative until it starts */
	int length;
	int level;
	uint32_t phase, pitch;
	int32_t glide;
};

struct synth {
	int rate;
	bool has_waves;
	int16_t waves[TIMBRES][WAVE_SIZE + 1]; /* each ends as it begins */
	struct voice voices[24];
};

struct synth *synth_create(int rate)
{
	struct synth *synth = allocate(1, sizeof(*synth));
	synth->rate = rate;
	return synth;
}

void synth_destroy(struct synth *synth)
{
	free(synth);
}

static void make_waves(struct synth *synth)
{
	static const float harmonics[TIMBRE_NOISE][5] = {
		[TIMBRE_SOFT] = {0.92F, 0.07F},
		[TIMBRE_BELL] = {0.68F, 0.2F, 0.03F, 0.08F},
		[TIMBRE_REED] = {0.66F, 0.05F, 0.2F, 0, 0.08F},
	};
	for (int i = 0; i <= WAVE_SIZE; i++) {
		float sums[TIMBRE_NOISE] = {0};
		for (int h = 0; h < COUNT_OF(harmonics[0]); h++) {
			float sine = sinf(2 * (float)M_PI * (float)(i * (h + 1)) / WAVE_SIZE);
			for (int timbre = 0; timbre < TIMBRE_NOISE; timbre++)
				sums[timbre] += harmonics[timbre][h] * sine;
		}
		for (int timbre = 0; timbre < TIMBRE_NOISE; timbre++)
			synth->waves[timbre][i] = (int16_t)(sums[timbre] * ONE);
		synth->waves[TIMBRE_NOISE][i] = (int16_t)hash_scramble((uint64_t)i % WAVE_SIZE);
	}
	synth->has_waves = true;
}

/* Noise steps through its table one value a cycle. */
static int64_t pitch_of(const struct synth *synth, const struct note *note, int hertz)
{
	return ((int64_t)hertz << (note->timbre == TIMBRE_NOISE ? 32 - WAVE_BITS : 32)) /
	       synth->rate;
}

/* With no voice free the note is left out, as cutting another short would click. So is one that
 * has only just been struck: four snakes that eat at once are no louder than one. */
static void strike(struct synth *synth, const struct note *note, int volume)
{
	int age = -note->start * synth->rate / 1000;
	struct voice *free_voice = NULL;
	for (int i = 0; i < COUNT_OF(synth->voices); i++) {
		struct voice *voice = &synth->voices[i];
		if (voice->note == note && voice->age == age)
			return;
		if (!voice->note)
			free_voice = voice;
	}
	if (!free_voice)
		return;
	int length = note->length * synth->rate / 1000;
	int64_t from = pitch_of(synth, note, note->from), to = pitch_of(synth, note, note->to);
	*free_voice = (struct voice){
		.note = note,
		.age = age,
		.length = length,
		/* Squared, so that equal steps of the setting sound about equal. */
		.level = ONE * note->level / 100 * volume * volume / (100 * 100),
		.pitch = (uint32_t)from,
		.glide = (int32_t)((to - from) / length),
	};
}

void synth_play(struct synth *synth, const struct note tune[TUNE_NOTES], int volume)
{
	for (int i = 0; volume > 0 && i < TUNE_NOTES && tune[i].length; i++)
		strike(synth, &tune[i], min_int(volume, 100));
}

static int wave_at(const int16_t *wave, uint32_t phase)
{
	const int16_t *pair = wave + (phase >> (32 - WAVE_BITS));
	return pair[0] + ((pair[1] - pair[0]) * (int)(phase >> (24 - WAVE_BITS) & 0xff) >> 8);
}

/* Adds the voice to `mix`, and returns how much of it the voice lasted. It rises from zero and
 * falls to zero, so it cannot click. */
static int mix_voice(const struct synth *synth, struct voice *voice, int *restrict mix, int count)
{
	const int16_t *wave = synth->waves[voice->note->timbre];
	int attack = ATTACK_MS * synth->rate / 1000;
	int fade_step = ONE * ONE / voice->length;
	count = min_int(count, voice->length - voice->age);
	for (int i = max_int(-voice->age, 0); i < count; i++) {
		int age = voice->age + i;
		int left = (voice->length - age) * fade_step >> ONE_BITS;
		int gain = (left * left >> ONE_BITS) * voice->level >> ONE_BITS;
		if (age < attack)
			gain = gain * age / attack;
		mix[i] += wave_at(wave, voice->phase) * gain >> ONE_BITS;
		voice->phase += voice->pitch;
		voice->pitch += (uint32_t)voice->glide;
	}
	voice->age += count;
	if (voice->age == voice->length)
		voice->note = NULL;
	return count;
}

/* Unchanged up to the knee, and from there ever closer to full scale. */
static int16_t limit(int sample)
{
	enum { KNEE = ONE * 5 / 8, ROOM = ONE - 1 - KNEE };
	int over = abs(sample) - KNEE;
	if (over <= 0)
		return (int16_t)sample;
	int size = KNEE + ROOM - ROOM * ROOM / (ROOM + over);
	return (int16_t)(sample < 0 ? -size : size);
}

static int render_block(struct synth *synth, int16_t *samples, int count)
{
	int mix[BLOCK] = {0};
	int made = 0;
	for (int i = 0; i < COUNT_OF(synth->voices); i++)
		if (synth->voices[i].note)
			made = max_int(made, mix_voice(synth, &synth->voices[i], mix, count));
	for (int i = 0; i < made; i++)
		samples[i] = limit(mix[i]);
	return made;
}

int synth_render(struct synth *synth, int16_t *samples, int count)
{
	if (!samples) {
		for (int i = 0; i < COUNT_OF(synth->voices); i++)
			synth->voices[i].note = NULL;
		return 0;
	}
	if (!synth->has_waves)
		make_waves(synth);
	int done = 0;
	for (int made = BLOCK; made == BLOCK && done < count; done += made)
		made = render_block(synth, samples + done, min_int(count - done, BLOCK));
	return done;
}
