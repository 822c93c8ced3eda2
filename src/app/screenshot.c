/* kmsnake screenshot: one frame, by the same path as on a display, into a PNG file. */
#include "commands.h"

#include "base/libpng.h"
#include "base/util.h"
#include "host.h"
#include "paint/painter.h"
#include "platform/fonts.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void paint(const struct view *view, const struct surface *surface, int margin)
{
	struct painter *painter = painter_create(margin);
	struct scene *scene = scene_create();
	struct renderer *renderer = renderer_create();
	struct font_source *fonts = fonts_create(NEVER);
	struct damage damage;
	scene_use_fonts(scene, fonts);
	painter_draw(painter, view, surface_picture_size(surface), scene);
	renderer_paint(renderer, scene, &(struct frame){.back = *surface, .ignores_damage = true},
		       &damage);
	renderer_destroy(renderer);
	scene_destroy(scene);
	fonts_destroy(fonts);
	painter_destroy(painter);
}

/* For free(). Packs the pixels to three bytes each where they lie, since it needs no alpha. */
static void *make_png(const struct surface *surface, size_t *size)
{
	const uint32_t *pixels = surface->pixels;
	uint8_t *bytes = surface->pixels;
	for (int i = 0; i < surface->width * surface->height; i++) {
		uint32_t pixel = pixels[i];
		for (int shift = 16; shift >= 0; shift -= 8)
			*bytes++ = (uint8_t)(pixel >> shift);
	}
	png_image image = {
		.version = PNG_IMAGE_VERSION,
		.width = (png_uint_32)surface->width,
		.height = (png_uint_32)surface->height,
		.format = PNG_FORMAT_RGB,
		.flags = PNG_IMAGE_FLAG_FAST, /* choosing filters is most of the time */
	};
	png_alloc_size_t room = PNG_IMAGE_PNG_SIZE_MAX(image);
	void *png = reallocate(NULL, room, 1);
	bool is_made = png_image_write_to_memory(&image, png, &room, 0, surface->pixels, 0, NULL);
	assert(is_made);
	*size = room;
	return png;
}

/* The room is taken first, so that a full disk leaves the old file as it was. Renaming a new file
 * over it would not do for a link, a pipe or a device. */
static bool write_over(int fd, const void *bytes, size_t size)
{
	struct stat old;
	if (fstat(fd, &old))
		return false;
	bool is_file = S_ISREG(old.st_mode);
	if (is_file && fallocate(fd, 0, 0, (off_t)size) && errno != EOPNOTSUPP) {
		int cause = errno;
		if (!ftruncate(fd, old.st_size))
			errno = cause;
		return false;
	}
	for (ssize_t count, done = 0; (size_t)done < size; done += count)
		if ((count = write(fd, (const char *)bytes + done, size - (size_t)done)) < 0)
			return false;
	return !is_file || !ftruncate(fd, (off_t)size);
}

static bool write_png(const struct surface *surface, const char *path, struct error *error)
{
	size_t size;
	void *png = make_png(surface, &size);
	int created = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
	int fd = created >= 0 ? created : open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
	bool is_written = fd >= 0 && write_over(fd, png, size);
	if (fd < 0 || close(fd) || !is_written)
		is_written = error_set(error, "%s: %s", path, strerror(errno));
	if (!is_written && created >= 0)
		unlink(path);
	free(png);
	return is_written;
}

static bool save(const struct view *view, const struct settings *settings, const char *path,
		 struct error *error)
{
	int width = settings->mode.width ? settings->mode.width : 1920;
	int height = settings->mode.height ? settings->mode.height : 1080;
	struct surface surface = {
		.id = 1,
		.pixels = allocate((size_t)width * (size_t)height, sizeof(uint32_t)),
		.width = width,
		.height = height,
		.pitch = width * (int)sizeof(uint32_t),
		.format = PIXEL_XRGB8888,
		.rotation = max_int(settings->rotate, 0),
		.pixel_aspect = settings->pixel_aspect.x
					? settings->pixel_aspect
					: pixel_aspect_usual((struct point){width, height}),
	};
	paint(view, &surface, settings->margin);
	bool saved = write_png(&surface, path, error);
	free(surface.pixels);
	return saved;
}

int command_screenshot(const struct settings *settings, const struct arguments *arguments)
{
	struct host host;
	struct error error;
	const struct view *view = NULL;
	if (host_init(&host, settings, NULL, NULL, &error))
		view = ui_jump_to(host.ui, arguments->screen ? arguments->screen : "playing",
				  arguments->steps, &error);
	int status = !view						? EXIT_USAGE
		     : save(view, settings, arguments->operand, &error) ? EXIT_DONE
									: EXIT_FAILED;
	if (status != EXIT_DONE)
		log_line("%s", error.text);
	host_finish(&host);
	return status;
}
