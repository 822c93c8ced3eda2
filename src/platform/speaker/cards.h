/* The sound cards' outputs, and which of them somebody is most likely to hear. */
#pragma once

#include <stdbool.h>

enum { OUTPUTS_MAX = 32 };

struct sound_output {
	char name[48]; /* for `sound-device`: the card's id, and ",N" for a further device */
	char driver[32], card_name[80];
	int card, device;
	bool is_hdmi;
	bool is_add_on; /* USB, or a board's I2S */
};

/* Returns how many it found. */
int outputs_find(struct sound_output outputs[OUTPUTS_MAX]);

/* Whether the screen on an HDMI output says that it has speakers. A Pi's driver asks the screen
 * only when the output is opened. */
bool output_has_speakers(const struct sound_output *output);

/* The likeliest first, with the picture on `connector` ("" if that is not known). No I/O. */
void outputs_sort(struct sound_output outputs[], int count, const char *connector);
