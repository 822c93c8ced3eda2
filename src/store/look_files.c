#include "store/look_files.h"

#include "base/libpng.h"
#include "base/util.h"
#include "files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LOGO_FILE_MAX = 8 << 20, LOGO_SIDE_MAX = 4096, LOGO_MEGAPIXELS_MAX = 5 };
enum { KEPT_WIDTH = 1024, KEPT_HEIGHT = 512, THEME_FILE_MAX = 1 << 20 };

static uint32_t premultiplied(const uint8_t rgba[4])
{
	uint32_t pixel = rgba[3];
	for (int i = 0; i < 3; i++)
		pixel = pixel << 8 | (rgba[i] * (uint32_t)rgba[3] + 127) / 255;
	return pixel;
}

/* Keeps from libpng what could take gigabytes: packed texts, and a chunk that claims more than the
 * file holds, unless that is the picture. A chunk is its length, type, data and checksum. */
static void drop_costly_chunks(struct file *png)
{
	enum { SIGNATURE_SIZE = 8, TYPE_AT = 4, TYPE_SIZE = 4, FRAME_SIZE = 12 };
	size_t from = SIGNATURE_SIZE, to = from;
	if (png->size < from)
		return;
	for (size_t size; png->size - from >= FRAME_SIZE; from += size) {
		const char *chunk = png->text + from, *type = chunk + TYPE_AT;
		size_t length = png_get_uint_32((const uint8_t *)chunk);
		bool is_whole = length <= png->size - from - FRAME_SIZE;
		bool is_packed =
			!memcmp(type, "zTXt", TYPE_SIZE) || !memcmp(type, "iTXt", TYPE_SIZE);
		size = is_whole ? FRAME_SIZE + length : png->size - from;
		if (is_whole ? is_packed : memcmp(type, "IDAT", TYPE_SIZE) != 0)
			continue;
		memmove(png->text + to, chunk, size);
		to += size;
	}
	png->size = to;
}

static bool decode(struct pixmap *picture, png_image *image, const struct file *file,
		   struct error *error)
{
	if (!png_image_begin_read_from_memory(image, file->text, file->size))
		return error_set(error, "cannot be read as a PNG file: %s", image->message);
	size_t count = (size_t)image->width * image->height;
	if (image->width > LOGO_SIDE_MAX || image->height > LOGO_SIDE_MAX ||
	    count > (size_t)LOGO_MEGAPIXELS_MAX * 1000000)
		return error_set(
			error,
			"is %ux%u, but a logo has at most %d pixels a side and %d million in all",
			image->width, image->height, LOGO_SIDE_MAX, LOGO_MEGAPIXELS_MAX);
	*picture = (struct pixmap){{(int)image->width, (int)image->height},
				   allocate(count, sizeof(uint32_t))};
	image->format = PNG_FORMAT_RGBA;
	image->flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
	if (!png_image_finish_read(image, NULL, picture->pixels, 0, NULL))
		return error_set(error, "is damaged: %s", image->message);
	for (size_t i = 0; i < count; i++)
		picture->pixels[i] = premultiplied((const uint8_t *)&picture->pixels[i]);
	return true;
}

bool logo_load(struct pixmap *logo, const char *path, struct error *error)
{
	struct file file;
	*logo = (struct pixmap){0};
	if (!file_read(&file, path, LOGO_FILE_MAX, error))
		return false;
	struct pixmap whole = {0};
	png_image image = {.version = PNG_IMAGE_VERSION};
	drop_costly_chunks(&file);
	bool decoded = decode(&whole, &image, &file, error);
	png_image_free(&image);
	free(file.text);
	if (decoded) {
		struct point room = {min_int(whole.size.x, KEPT_WIDTH),
				     min_int(whole.size.y, KEPT_HEIGHT)};
		*logo = pixmap_scale(&whole, pixmap_fit(&whole, room));
	}
	free(whole.pixels);
	return decoded || error_set(error, "%s: %s", path, error->text);
}

char *theme_file_read(char path[PATH_MAX], size_t *size, struct error *error)
{
	struct file file;
	char from_notepad[PATH_MAX + 4];
	snprintf(from_notepad, sizeof(from_notepad), "%s.txt", path);
	if (!access(from_notepad, F_OK))
		memcpy(path, from_notepad, PATH_MAX);
	file_read(&file, path, THEME_FILE_MAX, error);
	*size = file.size;
	return file.text;
}
