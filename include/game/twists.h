/* The twists that a level can have. What each does is in twists.c. */
#pragma once

/* Each with its word in a level file. Stored games know them by their order, so add at the end. */
/* clang-format off */
#define TWISTS(X) \
	X(TWIST_STONES, "stones") X(TWIST_WARP, "warp") X(TWIST_POISON, "poison") \
	X(TWIST_DARK, "dark") X(TWIST_FLIP, "flip") X(TWIST_RUNAWAY, "runaway")

#define TWIST_CONSTANT(constant, word) constant,
enum twist { TWISTS(TWIST_CONSTANT) TWIST_KINDS };
/* clang-format on */
