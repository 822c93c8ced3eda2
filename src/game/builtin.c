#include "game/builtin.h"

#include "base/embed.h"
#include "base/util.h"
#include "game/level_text.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

/* clang-format off */
#define BUILTINS(X) \
	X(CLASSIC, 1, "classic") X(CLASSIC, 2, "pocket") X(CLASSIC, 3, "wide") \
	X(CLASSIC, 4, "gentle") X(CLASSIC, 5, "endless") X(RUSH, 1, "rush") \
	X(GARDEN, 1, "garden-01") X(GARDEN, 2, "garden-02") X(GARDEN, 3, "garden-03") \
	X(GARDEN, 4, "garden-04") X(GARDEN, 5, "garden-05") X(GARDEN, 6, "garden-06") \
	X(GARDEN, 7, "garden-07") X(GARDEN, 8, "garden-08") X(GARDEN, 9, "garden-09") \
	X(GARDEN, 10, "garden-10") X(GARDEN, 11, "garden-11") X(GARDEN, 12, "garden-12") \
	X(GARDEN, 13, "garden-13") X(GARDEN, 14, "garden-14") X(GARDEN, 15, "garden-15") \
	X(GARDEN, 16, "garden-16") X(GARDEN, 17, "garden-17") X(GARDEN, 18, "garden-18") \
	X(GARDEN, 19, "garden-19") X(GARDEN, 20, "garden-20") X(GARDEN, 21, "garden-21") \
	X(GARDEN, 22, "garden-22") X(GARDEN, 23, "garden-23") X(GARDEN, 24, "garden-24") \
	X(GARDEN, 25, "garden-25") X(GARDEN, 26, "garden-26") X(GARDEN, 27, "garden-27") \
	X(GARDEN, 28, "garden-28") X(GARDEN, 29, "garden-29") X(GARDEN, 30, "garden-30") \
	X(GARDEN, 31, "garden-31") X(GARDEN, 32, "garden-32") X(GARDEN, 33, "garden-33") \
	X(GARDEN, 34, "garden-34") X(GARDEN, 35, "garden-35") X(GARDEN, 36, "garden-36") \
	X(ARENA, 1, "arena-1") X(ARENA, 2, "arena-2") X(ARENA, 3, "arena-3") \
	X(ARENA, 4, "arena-4") X(ARENA, 5, "arena-5") X(ARENA, 6, "arena-6") \
	X(ARENA, 7, "arena-7") X(ARENA, 8, "arena-8") X(FEAST, 1, "feast")
/* clang-format on */

#define EMBED_LEVEL(kind, number, id) EMBED(level_##kind##number, "src/game/levels/" id ".level");
#define LIST_LEVEL(kind, number, id) {LEVEL_##kind, number, id, level_##kind##number},

BUILTINS(EMBED_LEVEL)

#define EMBED_FORMER_ARENA(number) \
	EMBED(former_arena##number, "src/game/levels/former/arena-" #number ".level")

EMBED_FORMER_ARENA(1);
EMBED_FORMER_ARENA(2);
EMBED_FORMER_ARENA(3);
EMBED_FORMER_ARENA(4);

static const struct builtin {
	enum level_kind kind;
	int number;
	const char *id, *text;
} builtins[] = {BUILTINS(LIST_LEVEL){LEVEL_DAILY, 1, "daily", NULL}, {LEVEL_FILE, 0, NULL, NULL}};

_Static_assert(COUNT_OF(builtins) == FIXED_LEVELS + 2, "count each level in builtin.h");

static const struct builtin *find(const char *id)
{
	const struct builtin *builtin = builtins;
	while (builtin->id && strcasecmp(builtin->id, id) != 0)
		builtin++;
	return builtin;
}

struct level_id level_id_parse(const char *text)
{
	const struct builtin *builtin = find(text);
	struct level_id id = {builtin->kind, builtin->number, ""};
	snprintf(id.text, sizeof(id.text), "%s", builtin->id ? builtin->id : text);
	return id;
}

struct level_id level_id_builtin(enum level_kind kind, int number)
{
	const struct builtin *builtin = builtins;
	while (builtin->id && (builtin->kind != kind || builtin->number != number))
		builtin++;
	assert(builtin->id);
	return level_id_parse(builtin->id);
}

const char *builtin_id(int index)
{
	assert(index >= 0 && index < COUNT_OF(builtins));
	return builtins[index].id;
}

bool builtin_load(struct level *level, const char *id)
{
	const struct builtin *builtin = find(id);
	return builtin->text && level_parse(level, builtin->id, builtin->text,
					    strlen(builtin->text), &(struct error){0});
}

bool builtin_load_former(struct level *level, const struct level_id *id)
{
	const char *const texts[] = {former_arena1, former_arena2, former_arena3, former_arena4};
	if (id->kind != LEVEL_ARENA || id->number > COUNT_OF(texts))
		return false;
	const char *text = texts[id->number - 1];
	return level_parse(level, id->text, text, strlen(text), &(struct error){0});
}
