/* A screen that is ours and ready for frames: a card's connector, or a framebuffer device. */
#pragma once

#include "scan.h"

#include <errno.h>

struct output {
	const struct output_calls *calls;
	struct target target;
	struct display_info info;
	nanos period, blanking;
	int buffer_count, back; /* with one buffer, a frame is seen as it is drawn */
	uint64_t first_id;	/* of the buffers' surfaces */
	bool takes_damage;
	bool lit; /* our picture is on screen, so the next frame needs no modeset */
};

/* Takes over the target, even if it fails. Tries each mode of at most `pixels_max`, best first. */
struct output *output_create(struct target *target, const struct display_request *request,
			     int pixels_max, struct error *error);
/* Accepts NULL. */
void output_destroy(struct output *output);

enum { FLIP_PENDING = 1 };

/* These two fail with a negative errno. */
int output_begin(struct output *output, struct frame *frame);
/* A flip if it is lit, else a modeset. Returns 0 once the frame is on screen, or FLIP_PENDING if an
 * event on the card's fd will say so, carrying `event_data`. */
int output_show(struct output *output, const struct damage *damage, void *event_data);
void output_power_off(struct output *output);

/* Trusts nothing that is on screen: the next frame is painted whole and set with a modeset. */
void output_forget(struct output *output);

enum output_health { OUTPUT_WELL, OUTPUT_LINK_BAD, OUTPUT_CHANGED };

/* Probes the screen again. OUTPUT_CHANGED: it is gone, or another has taken its place. */
enum output_health output_check(const struct output *output, const struct display_request *request);

static inline bool output_is_out_of_memory(int result)
{
	return result == -ENOMEM || result == -ENOSPC;
}

/* What differs between kms_output.c and fbdev_output.c. */
struct output_calls {
	size_t size; /* of a struct that begins with the output */
	/* Sets `info`, `period` and `buffer_count`. It is finished even if this fails. */
	bool (*init)(struct output *output, const struct display_request *request, int pixels_max,
		     struct error *error);
	void (*finish)(struct output *output);
	int (*map_back)(struct output *output, struct surface *surface);
	int (*show)(struct output *output, const struct damage *damage, void *event_data);
	void (*power_off)(struct output *output);
	enum output_health (*check)(const struct output *output,
				    const struct display_request *request);
};

extern const struct output_calls kms_output_calls, fbdev_output_calls;
