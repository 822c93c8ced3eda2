/* Prints each garden's id and the par that the autopilot sets for it. */
#include "../unit/par.h"

#include "game/builtin.h"

#include <stdio.h>

int main(void)
{
	static struct level level;
	for (int number = 1; number <= CAMPAIGN_LEVELS; number++) {
		struct level_id id = level_id_builtin(LEVEL_GARDEN, number);
		int par = builtin_load(&level, id.text) ? par_measure(&level, PAR_GAMES_MAX) : 0;
		if (!par) {
			fprintf(stderr, "The autopilot does not clear %s\n", id.text);
			return 1;
		}
		printf("%s %d\n", id.text, par);
	}
	return 0;
}
