#include "pacer.h"

/* A vblank's time is that of its end, but the driver needs the frame before its start. */
#define USUAL_DRIVER_DELAY MILLISECOND
/* A miss adds this much delay, and that many frames on time take it off again. */
#define DELAY_STEP MILLISECOND
#define FRAMES_A_STEP 2000

static nanos with_headroom(nanos cost)
{
	return cost + cost / 4;
}

static nanos driver_needs(const struct pacer *pacer)
{
	return USUAL_DRIVER_DELAY + pacer->driver_delay;
}

nanos pacer_due(const struct pacer *pacer, bool heavy)
{
	if (!pacer->vblank_at)
		return pacer->shown_at ? pacer->shown_at + pacer->period : 0;
	nanos cost = heavy ? pacer->period : with_headroom(pacer->cost);
	for (int i = 0; i < PACER_FRAMES_KEPT; i++)
		cost = later(cost, pacer->spikes[i]);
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

/* A run of heavy frames, such as a fade, is forgotten as soon as it ends. A spike, such as the
 * bots' thinking, may come again at any frame. */
void pacer_end(struct pacer *pacer, nanos due, nanos now, bool heavy)
{
	nanos cost = now - due;
	pacer->spikes[pacer->next_spike] = !heavy && cost > with_headroom(pacer->cost) ? cost : 0;
	pacer->next_spike = (pacer->next_spike + 1) % PACER_FRAMES_KEPT;
	pacer->cost = cost;
	pacer->spare = pacer->shown_at - now;
}

void pacer_flipped(struct pacer *pacer, unsigned sequence, nanos at)
{
	bool missed = pacer->vblank_at && at - pacer->shown_at > pacer->period / 2;
	if (missed && pacer->spare >= driver_needs(pacer))
		pacer->driver_delay += DELAY_STEP;
	else
		pacer->driver_delay = later(pacer->driver_delay - DELAY_STEP / FRAMES_A_STEP, 0);
	pacer->vblank_at = sequence ? at : 0;
	if (sequence)
		pacer->shown_at = at;
}
