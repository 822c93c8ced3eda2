/* Any bytes as a logo: either a small, premultiplied picture, or a cause and none. */
#include "base/text.h"
#include "store/look_files.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { SIGNATURE_SIZE = 8, WORD = 4 };

static uint32_t png_checksum(const uint8_t *bytes, size_t size)
{
	uint32_t sum = UINT32_MAX;
	while (size--) {
		sum ^= *bytes++;
		for (int bit = 0; bit < 8; bit++)
			sum = sum >> 1 ^ (sum & 1 ? 0xedb88320 : 0);
	}
	return ~sum;
}

/* Or nearly every change would stop at libpng's first check. A chunk is its length, its type, its
 * data and the checksum of those two. */
static void mend_checksums(uint8_t *png, size_t size)
{
	for (size_t at = SIGNATURE_SIZE; at + 3 * (size_t)WORD <= size;) {
		uint32_t length;
		memcpy(&length, png + at, WORD);
		length = be32toh(length);
		if (length > size - at - 3 * (size_t)WORD)
			return;
		uint32_t sum = htobe32(png_checksum(png + at + WORD, WORD + (size_t)length));
		at += 3 * (size_t)WORD + length;
		memcpy(png + at - WORD, &sum, WORD);
	}
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	char path[32];
	struct pixmap logo;
	struct error error;
	uint8_t *png = memcpy(malloc(size + 1), data, size);
	int fd = memfd_create("logo", 0);
	mend_checksums(png, size);
	assert(write(fd, png, size) == (ssize_t)size);
	TEXT_SET(path, "/proc/self/fd/%d", fd);
	if (logo_load(&logo, path, &error))
		assert(logo.size.x > 0 && logo.size.y > 0 && logo.size.x * logo.size.y <= 1 << 19);
	else
		assert(!logo.pixels && strstr(error.text, path) == error.text);
	for (int i = 0; i < logo.size.x * logo.size.y; i++)
		for (int shift = 0; shift < 24; shift += 8)
			assert((logo.pixels[i] >> shift & 0xff) <= logo.pixels[i] >> 24);
	free(logo.pixels);
	free(png);
	close(fd);
	return 0;
}
