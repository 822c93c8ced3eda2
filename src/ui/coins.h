/* The coins that are not spent yet, and what they buy. */
#pragma once

#include "ui/ui.h"

struct coins;

/* For free(). It holds those that the last run left. */
struct coins *coins_create(const struct ui_host *host);
/* Of a credit; 0 for free play. */
void coins_set_price(struct coins *coins, int price);
/* False in free play, which takes none. */
bool coins_insert(struct coins *coins);
bool coins_buy_a_game(const struct coins *coins);
/* False if there is no credit to take. */
bool coins_take_credit(struct coins *coins);
bool coins_are_in(const struct coins *coins);
/* The credits, such as "2 + 1/3". False in free play. */
bool coins_describe(const struct coins *coins, char *text, size_t size);
