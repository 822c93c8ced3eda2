#include "output.h"

#include "base/util.h"
#include "mapping.h"

#include <stdlib.h>

struct output *output_create(struct target *target, const struct display_request *request,
			     int pixels_max, struct error *error)
{
	const struct output_calls *calls =
		target->connector ? &kms_output_calls : &fbdev_output_calls;
	struct output *output = allocate(1, calls->size);
	output->calls = calls;
	output->target = *target;
	if (!calls->init(output, request, pixels_max, error)) {
		output_destroy(output);
		return NULL;
	}
	output_forget(output);
	return output;
}

void output_destroy(struct output *output)
{
	if (!output)
		return;
	output->calls->finish(output);
	target_finish(&output->target);
	free(output);
}

void output_forget(struct output *output)
{
	static uint64_t next_id = 1;
	output->lit = false;
	output->first_id = next_id;
	next_id += (uint64_t)output->buffer_count;
}

int output_begin(struct output *output, struct frame *frame)
{
	int result = output->calls->map_back(output, &frame->back);
	int front = wrap_int(output->back - 1, output->buffer_count);
	frame->back.id = output->first_id + (uint64_t)output->back;
	frame->back.rotation = output->info.rotation;
	frame->back.pixel_aspect = output->info.pixel_aspect;
	frame->ignores_damage = !output->takes_damage;
	frame->front_id = output->lit ? output->first_id + (uint64_t)front : 0;
	return result;
}

int output_show(struct output *output, const struct damage *damage, void *event_data)
{
	if (mapping_any_is_lost())
		return -ENODEV;
	int result = output->calls->show(output, damage, event_data);
	if (result >= 0) {
		output->lit = true;
		output->back = (output->back + 1) % output->buffer_count;
	}
	return result;
}

void output_power_off(struct output *output)
{
	output_forget(output);
	output->calls->power_off(output);
}

enum output_health output_check(const struct output *output, const struct display_request *request)
{
	return output->calls->check(output, request);
}
