/* What can lie on the floor. What each kind does is in pickups.c. */
#pragma once

/* Each with its word in a level file. Stored games know them by their order, so add at the end. */
/* clang-format off */
#define PICKUPS(X) \
	X(ITEM_GOLD, "gold") X(ITEM_SCISSORS, "scissors") X(ITEM_LIFE, "life") \
	X(ITEM_REVERSE, "reverse") X(ITEM_SLOW, "slow") X(ITEM_SHIELD, "shield")

#define PICKUP_CONSTANT(constant, word) constant,
enum item_kind { ITEM_FOOD, ITEM_BONUS, PICKUPS(PICKUP_CONSTANT) ITEM_POISON, ITEM_KINDS };
/* clang-format on */
enum { FIRST_PICKUP = ITEM_BONUS + 1, PICKUP_KINDS = ITEM_POISON - FIRST_PICKUP };

/* Their words, then NULL. */
extern const char *const pickup_names[];
