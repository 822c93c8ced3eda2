/* libpng, which is loaded by the first call. */
#pragma once

#include "base/library.h"

#include <png.h>

#define LIBPNG(name) FROM_LIBRARY("libpng16.so.16", name)
#define png_image_begin_read_from_memory LIBPNG(png_image_begin_read_from_memory)
#define png_image_finish_read LIBPNG(png_image_finish_read)
#define png_image_free LIBPNG(png_image_free)
#define png_image_write_to_memory LIBPNG(png_image_write_to_memory)
