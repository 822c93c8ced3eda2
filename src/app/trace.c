#include "trace.h"

#include "base/util.h"
#include "json.h"
#include "platform/loop.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>

/* Half of this holds the longest event. */
enum { PIPE_SIZE = 1 << 20 };

struct trace {
	FILE *out;
	bool timed;
	int backlog_max; /* in a live game's pipe; else 0 */
	bool has_dropped;
};

/* A live game waits for no reader. Until a FIFO has one, we are that ourselves. */
static FILE *open_without_waiting(const char *path)
{
	int flags = O_APPEND | O_CREAT | O_NONBLOCK | O_NOCTTY | O_CLOEXEC;
	int fd = open(path, O_WRONLY | flags, 0666);
	if (fd < 0 && errno == ENXIO)
		fd = open(path, O_RDWR | flags, 0666);
	return fd < 0 ? NULL : fdopen(fd, "a");
}

struct trace *trace_open(const char *path, bool timed, struct error *error)
{
	FILE *out = strcmp(path, "-") == 0 ? stdout
		    : timed		   ? open_without_waiting(path)
					   : fopen(path, "ae");
	if (!out) {
		error_set(error, "%s: %s", path, strerror(errno));
		return NULL;
	}
	struct trace *trace = allocate(1, sizeof(*trace));
	*trace = (struct trace){.out = out, .timed = timed};
	if (timed) {
		fcntl(fileno(out), F_SETPIPE_SZ, PIPE_SIZE);
		trace->backlog_max = max_int(fcntl(fileno(out), F_GETPIPE_SZ), 0) / 2;
	}
	return trace;
}

bool trace_close(struct trace *trace)
{
	bool whole = true;
	if (trace && trace->out != stdout) {
		whole = !ferror(trace->out);
		whole &= fclose(trace->out) == 0;
	}
	if (!whole)
		log_line("the trace is incomplete: %s", strerror(errno));
	free(trace);
	return whole;
}

/* Returns false if there is no trace to write to, or no room in it. */
static bool begin(struct trace *trace, const char *event)
{
	int backlog = 0;
	if (!trace)
		return false;
	if (trace->backlog_max && ioctl(fileno(trace->out), FIONREAD, &backlog) == 0 &&
	    backlog > trace->backlog_max) {
		if (!trace->has_dropped)
			log_line("nobody reads the trace; dropping events until somebody does");
		trace->has_dropped = true;
		return false;
	}
	fprintf(trace->out, "{\"event\":\"%s\"", event);
	if (trace->timed) {
		nanos now = loop_now();
		fprintf(trace->out, ",\"time\":%" PRId64 ".%06" PRId64, now / SECOND,
			now % SECOND / 1000);
	}
	return true;
}

static void add_text(struct trace *trace, const char *key, const char *text)
{
	fprintf(trace->out, ",\"%s\":", key);
	json_write_string(trace->out, text);
}

static void finish(struct trace *trace)
{
	fputs("}\n", trace->out);
	if (trace->timed) /* somebody may be following it */
		fflush(trace->out);
}

static void write_named(struct trace *trace, const char *event, const char *key, const char *text)
{
	if (!begin(trace, event))
		return;
	add_text(trace, key, text);
	finish(trace);
}

void trace_display(struct trace *trace, const char *connector, int width, int height, int refresh)
{
	if (!begin(trace, "display"))
		return;
	add_text(trace, "connector", connector);
	fprintf(trace->out, ",\"width\":%d,\"height\":%d,\"refresh\":%d", width, height, refresh);
	finish(trace);
}

void trace_display_lost(struct trace *trace, const char *connector)
{
	write_named(trace, "display-lost", "connector", connector);
}

void trace_device(struct trace *trace, const char *name)
{
	write_named(trace, "device", "name", name);
}

void trace_device_lost(struct trace *trace, const char *name)
{
	write_named(trace, "device-lost", "name", name);
}

void trace_screen(struct trace *trace, const char *name)
{
	write_named(trace, "screen", "name", name);
}

void trace_score_saved(struct trace *trace, int score, const char *file)
{
	if (!begin(trace, "score-saved"))
		return;
	fprintf(trace->out, ",\"score\":%d", score);
	add_text(trace, "file", file);
	finish(trace);
}

static void write_cell(FILE *out, const char *before, const struct game *game, int cell)
{
	struct point point = level_point(&game->level, cell);
	if (cell == CELL_NONE)
		fprintf(out, "%snull", before);
	else
		fprintf(out, "%s[%d,%d]", before, point.x, point.y);
}

static void write_body(FILE *out, const struct game *game, const struct snake *snake)
{
	static const char *const causes[] = {NULL, "edge", "wall", "self", "snake", "poison"};
	for (int i = 0; i < snake->length; i++)
		write_cell(out, i ? "," : ",\"body\":[", game, snake_segment(snake, i).cell);
	fputc(']', out);
	if (snake->crash)
		fprintf(out, ",\"cause\":\"%s\"", causes[snake->crash]);
}

static void write_snakes(FILE *out, const struct game *game, bool with_body)
{
	static const char *const headings[] = {"up", "right", "down", "left"};
	fputs(",\"snakes\":[", out);
	for (int i = 0; i < game->snake_count; i++) {
		const struct snake *snake = &game->snakes[i];
		write_cell(out, i ? ",{\"head\":" : "{\"head\":", game, snake_head(snake));
		fprintf(out, ",\"heading\":\"%s\",\"length\":%d,\"score\":%d,\"alive\":%s",
			headings[snake_heading(snake)], snake->length, snake->score,
			snake->crash ? "false" : "true");
		if (snake->lives == LIVES_ENDLESS)
			fputs(",\"lives\":null", out);
		else
			fprintf(out, ",\"lives\":%d", snake->lives);
		if (game->level.rules.combo)
			fprintf(out, ",\"multiplier\":%d", snake->multiplier);
		if (snake->shields)
			fprintf(out, ",\"shields\":%d", snake->shields);
		if (with_body)
			write_body(out, game, snake);
		fputc('}', out);
	}
	fputc(']', out);
}

static void write_pickups(FILE *out, const struct game *game)
{
	const char *comma = "";
	fputs(",\"pickups\":[", out);
	for (int i = game->food_count; i < game->item_count; i++) {
		enum item_kind kind = game->items[i].kind;
		if (kind == ITEM_BONUS)
			continue;
		fprintf(out, "%s{\"kind\":\"%s\"", comma,
			kind == ITEM_POISON ? "poison" : pickup_names[kind - FIRST_PICKUP]);
		write_cell(out, ",\"at\":", game, game->items[i].cell);
		fputc('}', out);
		comma = ",";
	}
	fputc(']', out);
}

/* A stone only in the step that raises it, so that a line does not grow with the game. */
static void write_terrain_changes(FILE *out, const struct game *game)
{
	int stones = 0;
	for (int i = 0; i < game->event_count; i++)
		if (game->events[i].kind == EVENT_STONE)
			write_cell(out, stones++ ? "," : ",\"stones\":[", game,
				   game->events[i].item.cell);
	if (stones)
		fputc(']', out);
	if (game->closed_rings)
		fprintf(out, ",\"closed\":%d", game->closed_rings);
}

void trace_step(struct trace *trace, const struct game *game)
{
	if (!begin(trace, "step"))
		return;
	fprintf(trace->out, ",\"step\":%" PRIu32 ",\"interval\":%d,\"food\":[", game->step,
		game_interval(game));
	for (int i = 0; i < game->food_count; i++)
		write_cell(trace->out, i ? "," : "", game, game->items[i].cell);
	write_cell(trace->out, "],\"bonus\":", game, game_item(game, ITEM_BONUS).cell);
	write_pickups(trace->out, game);
	write_terrain_changes(trace->out, game);
	write_snakes(trace->out, game, false);
	finish(trace);
}

void trace_end(struct trace *trace, const struct game *game)
{
	static const char *const results[] = {"stopped", "won", "died", "time"};
	if (!begin(trace, "end"))
		return;
	fprintf(trace->out, ",\"result\":\"%s\",\"seed\":%" PRIu64 ",\"steps\":%" PRIu32,
		results[game->outcome], game->seed, game->step);
	write_snakes(trace->out, game, true);
	finish(trace);
}
