#include "worth.h"

struct worth item_worth(const struct game *game, const struct snake *own, enum item_kind kind)
{
	static const struct worth useless = {LURE_NONE, 0};
	const struct rules *rules = &game->level.rules;
	int across = rules->width + rules->height, cells = level_cells(&game->level);
	switch (kind) {
	case ITEM_BONUS:
		return (struct worth){4, across};
	case ITEM_GOLD:
		return (struct worth){10, rules->goal - game->eaten == 1 ? 0 : across};
	case ITEM_SCISSORS: /* among rivals, length is a weapon */
		return (struct worth){
			game_has_one_side(game) && own->length > cells / 10 ? 6 : LURE_NONE,
			rules_are_race(rules) ? across * own->length / cells : 0};
	case ITEM_LIFE:
		return own->lives < LIVES_MAX ? (struct worth){12, across / 3 / own->lives}
					      : useless;
	case ITEM_REVERSE:
		return game_has_one_side(game) ? useless : (struct worth){2, 0};
	case ITEM_SLOW: /* the clock runs on */
		return rules->time ? useless : (struct worth){0, 0};
	case ITEM_SHIELD:
		if (own->shields == SHIELDS_MAX)
			return useless;
		return (struct worth){own->lives == LIVES_ENDLESS ? 0 : 10,
				      own->shields ? 0 : across / 8};
	default:
		return (struct worth){0, 0};
	}
}
