#include "pacer.h"

/* For the kernel's worker to take a commit to the hardware. */
#define USUAL_DRIVER_DELAY (MILLISECOND / 3)
/* A miss adds this much delay, and that many frames on time take it off again. */
#define DELAY_STEP MILLISECOND
#define FRAMES_A_STEP 2000
/* What was once enough to spare is doubted by this much more with each frame. */
#define DOUBT (DELAY_STEP / 64)

static nanos with_headroom(nanos cost)
{
	return cost + cost / 4;
}

static nanos driver_needs(const struct pacer *pacer)
{
	return pacer->blanking + USUAL_DRIVER_DELAY + pacer->driver_delay;
}

nanos pacer_due(const struct pacer *pacer, bool heavy)
{
	if (!pacer->vblank_at)
		return pacer->shown_at ? pacer->shown_at + pacer->period : 0;
	nanos cost =
		heavy ? pacer->period : later(with_headroom(pacer->cost), pacer->expected_spike);
	return pacer->shown_at + later(pacer->period - cost - driver_needs(pacer), 0);
}

nanos pacer_begin(struct pacer *pacer, nanos now)
{
	nanos period = pacer->period;
	if (pacer->vblank_at) {
		nanos passed = later(now - pacer->vblank_at, 0) / period;
		pacer->shown_at = pacer->vblank_at + (passed + 1) * period;
	} else {
		/* Keeps the beat through late wake-ups, but never hurries to catch up. */
		nanos beat = pacer_due(pacer, false);
		pacer->shown_at = now - beat < period ? beat : now;
	}
	return later(pacer->shown_at, now);
}

static nanos recurring_spike(const struct pacer *pacer)
{
	nanos worst[PACER_SPIKE_REPEATS] = {0}; /* the least of them first */
	for (int i = 0; i < PACER_FRAMES_KEPT; i++) {
		for (int k = 0; k < PACER_SPIKE_REPEATS && pacer->spikes[i] > worst[k]; k++) {
			if (k)
				worst[k - 1] = worst[k];
			worst[k] = pacer->spikes[i];
		}
	}
	return worst[0];
}

/* A run of heavy frames, such as a fade, is forgotten as soon as it ends. A spike that recurs, such
 * as the bots' thinking, may come again at any frame. A lone one, as when the system stalls, says
 * nothing about the next, and one of more than a period is late however early it begins. */
void pacer_end(struct pacer *pacer, nanos due, nanos now, bool heavy)
{
	nanos cost = now - due;
	bool is_spike = !heavy && cost > with_headroom(pacer->cost) && cost < pacer->period;
	pacer->spikes[pacer->next_spike] = is_spike ? cost : 0;
	pacer->next_spike = (pacer->next_spike + 1) % PACER_FRAMES_KEPT;
	pacer->expected_spike = recurring_spike(pacer);
	pacer->cost = cost;
	pacer->spare = pacer->shown_at - now;
}

/* A frame that missed with clearly more to spare than others have needed met a stall, which no
 * delay would have mended. Each such miss weakens that excuse. */
void pacer_flipped(struct pacer *pacer, unsigned sequence, nanos at)
{
	bool missed = pacer->vblank_at && at - pacer->shown_at > pacer->period / 2;
	bool was_in_time = missed && pacer->spare >= driver_needs(pacer);
	if (was_in_time && pacer->spare < pacer->least_spare + DELAY_STEP)
		pacer->driver_delay += DELAY_STEP;
	else
		pacer->driver_delay = later(pacer->driver_delay - DELAY_STEP / FRAMES_A_STEP, 0);
	if (was_in_time)
		pacer->least_spare += DELAY_STEP;
	else if (!missed)
		pacer->least_spare = earlier(pacer->least_spare + DOUBT, later(pacer->spare, 0));
	pacer->vblank_at = sequence ? at : 0;
	if (sequence)
		pacer->shown_at = at;
}
