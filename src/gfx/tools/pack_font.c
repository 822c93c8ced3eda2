/* Run by the build: writes a font to standard output as a `struct packed_font`. So the game loads
 * FreeType only for a character that this font lacks. */
#include "../face.h"

#include "base/log.h"

#include <stdio.h>
#include <stdlib.h>

enum { CHARACTERS_END = 0x110000 };
enum part { PART_NONE, PART_ENTRIES, PART_OUTLINES };

/* Returns how many characters there are. */
static int write_part(struct face *face, enum part part)
{
	struct packed_entry entry = {0};
	int count = 0;
	for (; entry.character < CHARACTERS_END; entry.character++) {
		const struct outline *outline =
			face_outline(face, entry.character, face_em(face), 0);
		if (!outline)
			continue;
		if (part == PART_ENTRIES)
			fwrite(&entry, sizeof(entry), 1, stdout);
		if (part == PART_OUTLINES)
			fwrite(outline, outline_size(outline->count), 1, stdout);
		entry.offset += (uint32_t)outline_size(outline->count);
		count++;
	}
	return count;
}

int main(int argc, char *argv[])
{
	struct face *face = argc == 2 ? face_open(argv[1], 0) : NULL;
	if (!face || !face_outline(face, 'H', face_em(face), 0)) {
		log_line("FONT must be a font with the outlines of Latin letters");
		return EXIT_FAILURE;
	}
	const struct packed_font header = {face_em(face), write_part(face, PART_NONE)};
	fwrite(&header, sizeof(header), 1, stdout);
	write_part(face, PART_ENTRIES);
	write_part(face, PART_OUTLINES);
	face_close(face);
	return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
