/* The kinds of value that only settings have. */
#include "setting_keys.h"

#include "base/text.h"
#include "files.h"

#include <ctype.h>
#include <float.h>
#include <fnmatch.h>
#include <libgen.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define PARSER(name) \
	static bool name(const struct key *key __attribute__((unused)), void *field, \
			 const char *value, struct error *expected __attribute__((unused)))
#define FORMATTER(name) \
	static void name(const struct key *key __attribute__((unused)), const void *field, \
			 char value[KEY_VALUE_SIZE])
#define APPEND(...) text_format(strchr(value, 0), KEY_VALUE_SIZE - strlen(value), __VA_ARGS__)

PARSER(parse_path)
{
	const char *home = getenv("HOME");
	char path[PATH_MAX];
	if (!home || *value != '~' || (value[1] && value[1] != '/'))
		return key_string.parse(key, field, value, expected);
	path_join(path, home, value + 1 + (value[1] == '/'));
	return key_string.parse(key, field, path, expected);
}

PARSER(parse_name)
{
	return key_string.parse(
		key, field, *value && strcasecmp(value, "auto") != 0 ? value : "auto", expected);
}

PARSER(parse_names)
{
	return key_string.parse(key, field, strcasecmp(value, "none") != 0 ? value : "", expected);
}

PARSER(parse_pointer)
{
	*(const char **)field = value;
	return true;
}

PARSER(parse_display)
{
	static const char *const words[] = {"auto", "terminal", NULL};
	int index = word_find(words, value, expected);
	const char *rest = strncasecmp(value, "fb", 2) ? "" : value + 2;
	int number;
	if (scan_number(&rest, 0, INT_MAX, &number) && !*rest)
		text_format(field, key->size, "fb%d", number);
	else if (index >= 0 || (strchr(value, '-') && strlen(value) < key->size))
		text_copy(field, key->size, index < 0 ? value : words[index]);
	else
		return error_set(expected, "auto, terminal, a connector such as HDMI-A-1, or fb0");
	return true;
}

PARSER(parse_aspect)
{
	enum { RATIO_MAX = 16 }; /* 3840x240 on a 4:3 tube is 1:12 */
	struct point pixel = {0};
	if (strcasecmp(value, "auto") != 0 &&
	    (!scan_number(&value, key->min, key->max, &pixel.x) || *value++ != ':' ||
	     !scan_number(&value, key->min, key->max, &pixel.y) || *value ||
	     pixel.x > RATIO_MAX * pixel.y || pixel.y > RATIO_MAX * pixel.x))
		return error_set(expected, "auto, or W:H in whole numbers from 1:%d to %d:1",
				 RATIO_MAX, RATIO_MAX);
	*(struct point *)field = pixel;
	return true;
}

FORMATTER(format_aspect)
{
	const struct point *pixel = field;
	if (pixel->x)
		APPEND("%d:%d", pixel->x, pixel->y);
	else
		APPEND("auto");
}

/* To the nearest whole number, as the kernel gives it: 59.94 is 60. */
static bool scan_hertz(const char **text, int *hertz)
{
	if (!scan_number(text, 1, 1000, hertz))
		return false;
	if (**text == '.') {
		*hertz += (*text)[1] >= '5';
		*text += 1 + strspn(*text + 1, "0123456789");
	}
	return true;
}

PARSER(parse_mode)
{
	struct mode_request mode = {0};
	if (strcasecmp(value, "auto") != 0) {
		bool good = scan_size(&value, key->min, key->max, &mode.width, &mode.height);
		if (good && *value == '@') {
			value++;
			good = scan_hertz(&value, &mode.hertz);
		}
		if (!good || *value)
			return error_set(expected,
					 "auto, WxH or WxH@HZ with %d to %d pixels a side",
					 key->min, key->max);
	}
	*(struct mode_request *)field = mode;
	return true;
}

FORMATTER(format_mode)
{
	const struct mode_request *mode = field;
	if (!mode->width)
		APPEND("auto");
	else
		APPEND("%dx%d%s%.0d", mode->width, mode->height, mode->hertz ? "@" : "",
		       mode->hertz);
}

static const char *const rotation_words[] = {"auto", "0", "90", "180", "270", NULL};

PARSER(parse_rotation)
{
	int index = word_find(rotation_words, value, expected);
	if (index >= 0)
		*(int *)field = index ? (index - 1) * 90 : -1;
	return index >= 0;
}

FORMATTER(format_rotation)
{
	APPEND("%s", rotation_words[(*(const int *)field + 90) / 90]);
}

PARSER(parse_percent)
{
	int number;
	if (!scan_number(&value, key->min, key->max, &number) || value[strspn(value, " %")])
		return error_set(expected, "a whole percentage from %d to %d", key->min, key->max);
	*(int *)field = number;
	return true;
}

FORMATTER(format_percent)
{
	APPEND("%d", *(const int *)field);
}

enum { MATRIX_SIZE = 6 };

PARSER(parse_calibration)
{
	float matrix[MATRIX_SIZE];
	bool good = true;
	for (int i = 0; i < MATRIX_SIZE && good; i++) {
		char *end;
		matrix[i] = strtof(value, &end);
		good = end != value && fabsf(matrix[i]) <= (float)key->max;
		value = end + strspn(end, ", \t");
	}
	if (!good || *value || matrix[0] * matrix[4] == matrix[1] * matrix[3])
		return error_set(expected, "six numbers from -%d to %d that keep both axes",
				 key->max, key->max);
	memcpy(field, matrix, sizeof(matrix));
	return true;
}

FORMATTER(format_calibration)
{
	for (int i = 0; i < MATRIX_SIZE; i++) {
		float number = ((const float *)field)[i];
		char brief[32];
		TEXT_SET(brief, "%g", number);
		APPEND("%s%.*g", i ? " " : "", strtof(brief, NULL) == number ? 6 : FLT_DECIMAL_DIG,
		       number);
	}
}

static const char *const skill_words[] = {"easy", "normal", "hard", NULL};

PARSER(parse_skills)
{
	enum skill skills[SNAKES_MAX];
	int index = -1;
	for (int i = 0; i < SNAKES_MAX; i++) {
		char word[16];
		size_t length = strcspn(value, ", ");
		TEXT_SET(word, "%.*s", (int)length, value);
		if ((*value || !i) && (index = word_find(skill_words, word, expected)) < 0)
			break;
		skills[i] = (enum skill)index;
		value += length + strspn(value + length, ", ");
	}
	if (index < 0 || *value)
		return error_set(expected, "easy, normal or hard, or a list of up to %d",
				 SNAKES_MAX);
	memcpy(field, skills, sizeof(skills));
	return true;
}

FORMATTER(format_skills)
{
	const enum skill *skills = field;
	int count = SNAKES_MAX;
	while (count > 1 && skills[count - 1] == skills[count - 2])
		count--;
	for (int i = 0; i < count; i++)
		APPEND("%s%s", i ? "," : "", skill_words[skills[i]]);
}

PARSER(parse_seed)
{
	struct settings *settings = field;
	bool random = !strcasecmp(value, "random");
	if (!random && !key_big.parse(key, &settings->seed, value, expected))
		return error_set(expected, "random or %s", expected->text);
	settings->has_seed = !random;
	return true;
}

FORMATTER(format_seed)
{
	const struct settings *settings = field;
	if (settings->has_seed)
		key_big.format(key, &settings->seed, value);
	else
		APPEND("random");
}

static bool names_theme_file(const char *value)
{
	return !fnmatch("*.theme", value, FNM_CASEFOLD) ||
	       !fnmatch("*.theme.txt", value, FNM_CASEFOLD);
}

static bool names_logo(const char *value)
{
	return *value && strcasecmp(value, "none") != 0;
}

PARSER(parse_logo)
{
	return parse_path(key, field, names_logo(value) ? value : "", expected);
}

/* A file stays on offer in the menus, as the custom theme, when a later line names another. */
PARSER(parse_theme)
{
	struct settings *settings = field;
	const struct key file_key = {.size = sizeof(settings->theme_file)};
	int index = word_find(settings->themes, value, expected);
	if (names_theme_file(value) &&
	    !parse_path(&file_key, settings->theme_file, value, expected))
		return false;
	if (index < 0 && !names_theme_file(value) && strcasecmp(value, CUSTOM_THEME_NAME) != 0)
		return error_set(expected, "%s, or a .theme file", expected->text);
	TEXT_SET(settings->choices.theme, "%s",
		 index < 0 ? CUSTOM_THEME_NAME : settings->themes[index]);
	return true;
}

FORMATTER(format_theme)
{
	APPEND("%s", ((const struct settings *)field)->choices.theme);
}

void look_path_resolve(const struct key *key, char value[KEY_VALUE_SIZE], const char *config)
{
	bool is_file = key->type == &key_logo ? names_logo(value)
					      : key->type == &key_theme && names_theme_file(value);
	if (!is_file || *value == '/' || *value == '~')
		return;
	char folder[PATH_MAX], path[PATH_MAX];
	snprintf(folder, sizeof(folder), "%s", config);
	path_join(path, dirname(folder), value);
	snprintf(value, KEY_VALUE_SIZE, "%s", path);
}

PARSER(parse_hours)
{
	return hours_parse(field, value) || error_set(expected,
						      "always, or like 'Mon-Fri 09:00-18:00, Sat "
						      "10:00-16:00' with up to %d spans a day",
						      SPANS_A_DAY);
}

FORMATTER(format_hours)
{
	hours_print(field, value);
}

PARSER(parse_owner_code)
{
	char code[OWNER_CODE_MAX + 1] = "";
	int length = 0;
	bool is_none = !*value || !strcasecmp(value, "none");
	for (; !is_none && *value; value += 1 + strspn(value + 1, " ,-")) {
		char letter = (char)toupper((unsigned char)*value);
		if (length == OWNER_CODE_MAX || !memchr(TURN_LETTERS, letter, DIR_NONE))
			break;
		code[length++] = letter;
	}
	if (!is_none && (*value || owner_code_flaw(code) == CODE_WRONG_LENGTH))
		return error_set(expected, OWNER_CODE_RULE);
	memcpy(field, code, sizeof(code));
	return true;
}

PARSER(parse_moves)
{
	struct moves *moves = field;
	const char *rest = value;
	while (*rest && strchr(TURN_LETTERS, toupper((unsigned char)*rest)))
		rest++;
	if (*rest || moves->count == SNAKES_MAX)
		return error_set(expected,
				 "letters from U D L R, '.' and '!', for at most %d players",
				 SNAKES_MAX);
	moves->letters[moves->count++] = value;
	return true;
}

const struct key_type key_path = {parse_path, key_format_string};
const struct key_type key_name = {parse_name, key_format_string};
const struct key_type key_names = {parse_names, key_format_string};
const struct key_type key_aspect = {parse_aspect, format_aspect};
const struct key_type key_pointer = {parse_pointer, NULL};
const struct key_type key_display = {parse_display, key_format_string};
const struct key_type key_mode = {parse_mode, format_mode};
const struct key_type key_rotation = {parse_rotation, format_rotation};
const struct key_type key_percent = {parse_percent, format_percent};
const struct key_type key_calibration = {parse_calibration, format_calibration};
const struct key_type key_skills = {parse_skills, format_skills};
const struct key_type key_seed = {parse_seed, format_seed};
const struct key_type key_logo = {parse_logo, key_format_string};
const struct key_type key_theme = {parse_theme, format_theme};
const struct key_type key_hours = {parse_hours, format_hours};
const struct key_type key_owner_code = {parse_owner_code, key_format_string};
const struct key_type key_moves = {parse_moves, NULL};
