#include "key_decoder.h"

#include <string.h>

enum { TERMINAL_DEVICE = 1, CONTROL_C = 3, ESCAPE = 0x1b, DELETE = 0x7f };

static bool make(struct action *action, enum action_kind kind)
{
	*action = (struct action){.kind = kind, .controller.device = TERMINAL_DEVICE};
	return true;
}

/* `keys` lists the four in the order of enum direction. */
static bool make_steer(struct action *action, const char *keys, unsigned char key)
{
	const char *found = memchr(keys, key, DIR_NONE);
	if (!found)
		return false;
	make(action, ACTION_STEER);
	action->direction = (enum direction)(found - keys);
	return true;
}

static bool decode_plain(unsigned char byte, struct action *action)
{
	if (byte == CONTROL_C)
		return make(action, ACTION_QUIT);
	if (byte == '\r' || byte == '\n')
		return make(action, ACTION_CONFIRM);
	if (byte == ' ')
		return make(action, ACTION_PAUSE);
	if (byte >= 'a' && byte <= 'z')
		byte -= 'a' - 'A';
	if (make_steer(action, "WDSA", byte))
		action->controller.side = 1;
	else
		make(action, ACTION_KEY);
	if ((byte >= 'A' && byte <= 'Z') || (byte >= '0' && byte <= '9'))
		action->letter = (char)byte;
	else if (byte == DELETE || byte == '\b')
		action->letter = '\b';
	action->is_coin = byte >= '5' && byte <= '8';
	return true;
}

bool key_decoder_feed(struct key_decoder *decoder, unsigned char byte, struct action *action)
{
	unsigned state = decoder->state;
	decoder->state = byte == ESCAPE ? KEYS_ESCAPED : KEYS_PLAIN;
	if (byte == ESCAPE)
		return state == KEYS_ESCAPED && make(action, ACTION_BACK);
	if (state == KEYS_PLAIN || byte < ' ')
		return decode_plain(byte, action);
	if (state == KEYS_ESCAPED) {
		if (byte != '[' && byte != 'O')
			return decode_plain(byte, action);
		decoder->state = KEYS_IN_SEQUENCE;
	} else if (state == KEYS_IN_SEQUENCE) {
		if (byte == '[') /* the Linux console's F1 to F5 end in A to E, like the arrows */
			decoder->state = KEYS_IN_FUNCTION_KEY;
		else if (byte < '@') /* a parameter */
			decoder->state = KEYS_IN_SEQUENCE;
		else
			return make_steer(action, "ACBD", byte);
	}
	return false;
}

bool key_decoder_time_out(struct key_decoder *decoder, struct action *action)
{
	bool was_escape = decoder->state == KEYS_ESCAPED;
	decoder->state = KEYS_PLAIN;
	return was_escape && make(action, ACTION_BACK);
}
