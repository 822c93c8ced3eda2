#include "keymap.h"

#include "base/text.h"
#include "platform/files.h"
#include "profile.h"

#include <ctype.h>
#include <fcntl.h>
#include <linux/kd.h>
#include <linux/keyboard.h>
#include <sys/ioctl.h>
#include <unistd.h>

/* Turkish and Lithuanian keymaps, for two, lack some of the 26. */
enum { LATIN_LETTERS_MIN = 20 };

struct keymap keymap_us(void)
{
	struct keymap keymap;
	for (unsigned code = 0; code < sizeof(keymap.letters); code++)
		keymap.letters[code] = key_letter(code);
	return keymap;
}

/* The ASCII character, or 0. */
static int typed_by(int console, unsigned char table, unsigned code)
{
	struct kbentry entry = {.kb_table = table, .kb_index = (unsigned char)code};
	if (ioctl(console, KDGKBENT, &entry) != 0 ||
	    (KTYP(entry.kb_value) != KT_LATIN && KTYP(entry.kb_value) != KT_LETTER))
		return 0;
	return isascii(KVAL(entry.kb_value)) ? KVAL(entry.kb_value) : 0;
}

static bool read_keymap(struct keymap *keymap, const char *path)
{
	int console = open(path, O_WRONLY | O_CLOEXEC | O_NOCTTY), count = 0;
	if (console < 0)
		return false;
	for (unsigned code = 0; code < sizeof(keymap->letters); code++) {
		int plain = typed_by(console, K_NORMTAB, code);
		/* AZERTY has its digits under Shift. */
		int shifted = isalnum(plain) ? 0 : typed_by(console, K_SHIFTTAB, code);
		keymap->letters[code] = (char)(isalnum(plain)	  ? toupper(plain)
					       : isdigit(shifted) ? shifted
								  : 0);
		count += isalpha(plain) != 0;
	}
	keymap->letters[KEY_BACKSPACE] = '\b';
	close(console);
	return count >= LATIN_LETTERS_MIN;
}

/* All VTs share one keymap. Under tmux or SSH ours is none, but the user may own the front one. */
struct keymap keymap_of_console(void)
{
	struct keymap keymap;
	if (read_keymap(&keymap, "/dev/tty"))
		return keymap;
	char name[16], front[32];
	TEXT_SET(front, "/dev/%s", first_line("/sys/class/tty/tty0/active", name, sizeof(name)));
	return read_keymap(&keymap, front) ? keymap : keymap_us();
}
