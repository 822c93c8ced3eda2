#include "coins.h"

#include "base/text.h"
#include "base/util.h"
#include "host.h"

struct coins {
	const struct ui_host *host;
	int count, price;
};

struct coins *coins_create(const struct ui_host *host)
{
	struct coins *coins = allocate(1, sizeof(*coins));
	coins->host = host;
	coins->count = HOST(coins, owner.till)->coins;
	return coins;
}

void coins_set_price(struct coins *coins, int price)
{
	coins->price = price;
}

bool coins_insert(struct coins *coins)
{
	if (!coins->price)
		return false;
	coins->count = min_int(coins->count + 1, TILL_COINS_MAX);
	HOST(coins, owner.save_coins, coins->count);
	HOST(coins, count_coin);
	return true;
}

bool coins_buy_a_game(const struct coins *coins)
{
	return coins->count >= coins->price;
}

bool coins_take_credit(struct coins *coins)
{
	if (!coins_buy_a_game(coins))
		return false;
	coins->count -= coins->price;
	if (coins->price)
		HOST(coins, owner.save_coins, coins->count);
	return true;
}

bool coins_are_in(const struct coins *coins)
{
	return coins->price && coins->count;
}

bool coins_describe(const struct coins *coins, char *text, size_t size)
{
	if (!coins->price)
		return false;
	int spare = coins->count % coins->price;
	text_format(text, size, spare ? "%d + %d/%d" : "%d", coins->count / coins->price, spare,
		    coins->price);
	return true;
}
