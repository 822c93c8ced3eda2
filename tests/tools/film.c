/* Plays the game on a made-up clock and writes each frame's XRGB pixels to standard output.
 * Usage: film SKIPPED-FRAMES FRAMES KMSNAKE-OPTIONS... with --mode WxH@HZ among the options. */
#include "app/host.h"
#include "base/util.h"
#include "paint/painter.h"
#include "paint/theme.h"
#include "platform/loop.h"

#include <stdlib.h>

static void film(struct ui *ui, struct mode_request mode, long skipped, long count)
{
	size_t pixel_count = (size_t)mode.width * (size_t)mode.height;
	struct frame frame = {.back = {.id = 1,
				       .pixels = allocate(pixel_count, sizeof(uint32_t)),
				       .width = mode.width,
				       .height = mode.height,
				       .pitch = mode.width * 4,
				       .format = PIXEL_XRGB8888},
			      .shown_at = loop_now()};
	struct painter *painter = painter_create(0);
	struct scene *scene = scene_create();
	struct renderer *renderer = renderer_create();
	for (long i = 0; i < skipped + count; i++) {
		struct damage damage;
		ui_advance(ui, frame.shown_at);
		frame.shown_at += SECOND / mode.hertz;
		if (i < skipped)
			continue;
		painter_draw(painter, ui_view(ui, frame.shown_at),
			     surface_picture_size(&frame.back), scene);
		renderer_paint(renderer, scene, &frame, &damage);
		fwrite(frame.back.pixels, sizeof(uint32_t), pixel_count, stdout);
	}
	renderer_destroy(renderer);
	scene_destroy(scene);
	painter_destroy(painter);
	free(frame.back.pixels);
}

int main(int argc, char *argv[])
{
	static struct settings settings;
	struct arguments arguments;
	struct host host = {0};
	struct error error = {"usage: film SKIPPED-FRAMES FRAMES --mode WxH@HZ [OPTIONS]"};
	bool ready = argc > 3 && arguments_parse(&arguments, argc - 2, argv + 2, &error) &&
		     settings_load(&settings, &arguments, theme_names, &error) &&
		     settings.mode.hertz && host_init(&host, &settings, NULL, NULL, &error);
	if (ready)
		film(host.ui, settings.mode, strtol(argv[1], NULL, 10), strtol(argv[2], NULL, 10));
	else
		log_line("%s", error.text);
	host_finish(&host);
	return !ready;
}
