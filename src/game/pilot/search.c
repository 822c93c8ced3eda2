#include "search.h"

#include "base/util.h"

#include <stdlib.h>
#include <string.h>

/* Ways that are longer than the best by more than this need not be told apart. */
enum { DETOUR_MAX = 8 };

void search_init(struct search *search, int cells)
{
	/* The head's cell may be queued twice, and a cell is written before it is counted. */
	search->queue = allocate((size_t)cells + 2, sizeof(*search->queue));
	search->marks = allocate((size_t)cells + 1, sizeof(*search->marks));
}

void search_finish(struct search *search)
{
	free(search->queue);
	free(search->marks);
}

static void fill_never(uint16_t times[], const struct graph *graph)
{
	memset(times, 0xff, ((size_t)graph->cells + 1) * sizeof(*times));
}

int search_room(struct search *search, const struct graph *graph, const struct track *track,
		int from, int enough, uint16_t distances[])
{
	uint16_t *queue = search->queue;
	int count = 1, empty_by = track_empty_by(track);
	fill_never(distances, graph);
	distances[queue[0] = (uint16_t)from] = 0;
	for (int next = 0; next < count && count <= enough; next++) {
		for (int exit = 0; exit < graph->degree; exit++) {
			uint16_t cell = graph->nodes[queue[next]].exits[exit];
			if (distances[cell] == INFINITE && track->opens[cell] <= empty_by)
				distances[queue[count++] = cell] = distances[queue[next]] + 1U;
		}
	}
	search->work += count * graph->degree;
	return count - 1;
}

/* The cells reached so far, in order. Those from `next` on have yet to be left. */
struct wave {
	uint16_t *queue, *met;
	int next, count;
};

/* Takes every cell of the wave's front one step on. This is the autopilot's hottest loop, and has
 * no branch on the board's contents because none could be predicted. */
static inline void wave_advance(struct wave *wave, const struct node nodes[], int degree,
				const uint16_t opens[], int time)
{
	for (int end = wave->count; wave->next < end; wave->next++) {
		const struct node *node = &nodes[wave->queue[wave->next]];
		for (int exit = 0; exit < degree; exit++) {
			uint16_t cell = node->exits[exit];
			wave->queue[wave->count] = cell;
			wave->count += !wave->met[cell] & (opens[cell] <= time);
			wave->met[cell] = true;
		}
	}
}

int search_arrivals(struct search *search, const struct graph *graph, const struct track *track,
		    int empty, int bound, uint16_t arrivals[])
{
	struct wave wave = {search->queue, search->marks, 0, 1};
	int now = track_now(track), empty_by = track_empty_by(track), sum = 0, steps = 0;
	int last_opening = track->steps + track->span;
	memset(wave.met, 0, ((size_t)graph->cells + 1) * sizeof(*wave.met));
	fill_never(arrivals, graph);
	wave.queue[0] = track_head(track)->cell;
	while (empty > 0 && sum <= bound &&
	       (wave.next < wave.count || now + steps < last_opening)) {
		int time = now + ++steps, front = wave.count, leaver = time - track->span;
		sum += empty;
		/* The one body cell that opens at this time joins if the wave has met it. */
		bool joins = leaver > -track->length && time > empty_by && time <= last_opening &&
			     wave.met[track_at(track, leaver)->cell];
		if (graph->degree == 2)
			wave_advance(&wave, graph->nodes, 2, track->opens, max_int(time, empty_by));
		else
			wave_advance(&wave, graph->nodes, 4, track->opens, max_int(time, empty_by));
		for (int i = front; i < wave.count; i++) {
			arrivals[wave.queue[i]] = (uint16_t)steps;
			empty -= track->opens[wave.queue[i]] <= empty_by;
		}
		if (joins)
			wave.queue[wave.count++] = track_at(track, leaver)->cell;
	}
	search->work += wave.count * graph->degree + steps;
	return sum;
}

void search_towards(struct search *search, const struct graph *graph, const struct track *track,
		    int target, int due, uint16_t distances[])
{
	uint16_t *queue = search->queue;
	int count = 1;
	fill_never(distances, graph);
	distances[queue[0] = (uint16_t)target] = 0;
	for (int next = 0; next < count; next++) {
		int to = queue[next], distance = distances[to] + 1;
		int latest = max_int(due - distance, 1);
		for (int i = graph->first_entry[to]; i < graph->first_entry[to + 1]; i++) {
			uint16_t cell = graph->entries[i];
			int is_new = (distances[cell] == INFINITE) & (track->opens[cell] <= latest);
			distances[cell] = is_new ? (uint16_t)distance : distances[cell];
			queue[count] = cell;
			count += is_new;
		}
	}
	search->work += count * graph->degree;
}

void search_nearest(struct search *search, const struct graph *graph, const struct track *track,
		    const int targets[], int target_count, uint16_t distances[])
{
	uint16_t *queue = search->queue;
	int count = 0, head = track_head(track)->cell, empty_by = track_empty_by(track);
	int horizon = INFINITE, exits_left = 0;
	for (int exit = 0; exit < graph->degree; exit++)
		exits_left += track->opens[graph->nodes[head].exits[exit]] <= empty_by;
	fill_never(distances, graph);
	for (; count < target_count; count++)
		distances[queue[count] = (uint16_t)targets[count]] = 0;
	for (int next = 0; next < count && distances[queue[next]] < horizon; next++) {
		int to = queue[next];
		for (int i = graph->first_entry[to]; i < graph->first_entry[to + 1]; i++) {
			uint16_t cell = graph->entries[i];
			if (cell == head)
				horizon = min_int(horizon,
						  distances[to] + (--exits_left ? DETOUR_MAX : 1));
			else if (distances[cell] == INFINITE && track->opens[cell] <= empty_by)
				distances[queue[count++] = cell] = distances[to] + 1U;
		}
	}
}
