#include "code_lock.h"

#include "base/text.h"
#include "base/util.h"
#include "host.h"

#include <assert.h>
#include <string.h>

#define FIRST_WAIT (5 * SECOND)
#define LONGEST_WAIT (3600 * SECOND)
#define FORGIVEN_AFTER (24 * 3600 * SECOND)

/* Two entries that differ are play or a slip, so their wait doubles only this often. */
enum { SLIPS_MAX = 7 };

struct code_lock {
	const struct ui_host *host;
	char code[OWNER_CODE_MAX + 1];
	struct wrong_codes wrong;
	nanos wrong_at, wait;
};

static nanos wait_after(int wrong_codes)
{
	return earlier((FIRST_WAIT << wrong_codes) / 2, LONGEST_WAIT);
}

static void save(const struct code_lock *lock)
{
	HOST(lock, owner.save_wrong_codes, &lock->wrong);
}

struct code_lock *code_lock_create(const struct ui_host *host, nanos now)
{
	struct code_lock *lock = allocate(1, sizeof(*lock));
	lock->host = host;
	lock->wrong = HOST(lock, owner.till)->wrong_codes;
	lock->wrong_at = now;
	lock->wait = wait_after(lock->wrong.in_a_row);
	return lock;
}

void code_lock_set(struct code_lock *lock, const char *code)
{
	TEXT_SET(lock->code, "%s", code);
}

bool code_lock_has_code(const struct code_lock *lock)
{
	return lock->code[0];
}

void code_lock_choose(struct code_lock *lock, const char *code)
{
	assert(!owner_code_flaw(code));
	lock->wrong = (struct wrong_codes){0};
	save(lock);
	HOST(lock, owner.set_setting, "owner-code", code);
}

nanos code_lock_wait_left(const struct code_lock *lock, nanos now)
{
	return lock->wrong.is_waiting ? later(lock->wrong_at + lock->wait - now, 0) : 0;
}

nanos code_lock_advance(struct code_lock *lock, nanos now)
{
	if (code_lock_wait_left(lock, now))
		return lock->wrong_at + lock->wait;
	if (lock->wrong.is_waiting) {
		lock->wrong.is_waiting = false;
		save(lock);
	}
	return NEVER;
}

/* Chance hits six directions once in 4,096 tries, but twice running once in 16 million. */
static bool asks_twice(const struct code_lock *lock)
{
	return lock->code[0] && lock->wrong.in_all == SINGLE_TRIES;
}

/* The menu takes no plain code, but a file may set one. */
static bool could_be_code(const struct code_lock *lock, const char *entry)
{
	enum code_flaw flaw = owner_code_flaw(entry);
	return !flaw || (flaw == CODE_TOO_PLAIN && owner_code_flaw(lock->code) == CODE_TOO_PLAIN);
}

bool code_lock_wants_again(const struct code_lock *lock, const char *entry, nanos now)
{
	return asks_twice(lock) && !code_lock_wait_left(lock, now) && could_be_code(lock, entry);
}

static void begin_wait(struct code_lock *lock, int counts_up_to, nanos now)
{
	struct wrong_codes *wrong = &lock->wrong;
	if (now - lock->wrong_at >= FORGIVEN_AFTER)
		wrong->in_a_row = 0;
	wrong->in_a_row += wrong->in_a_row < counts_up_to;
	wrong->in_all += wrong->in_all < SINGLE_TRIES;
	wrong->is_waiting = true;
	lock->wrong_at = now;
	lock->wait = wait_after(min_int(wrong->in_a_row, counts_up_to));
	save(lock);
}

enum code_verdict code_lock_try(struct code_lock *lock, const char *before, const char *entry,
				nanos now)
{
	if (!lock->code[0])
		return CODE_RIGHT;
	if (code_lock_wait_left(lock, now))
		return CODE_UNHEARD;
	if (!could_be_code(lock, entry)) /* no try at all */
		return CODE_WRONG;
	bool is_slip = asks_twice(lock) && strcmp(before, entry) != 0;
	if (is_slip || strcmp(entry, lock->code) != 0) {
		begin_wait(lock, is_slip ? SLIPS_MAX : WRONG_CODES_MAX, now);
		return CODE_WRONG;
	}
	lock->wrong = (struct wrong_codes){.in_all = lock->wrong.in_all};
	save(lock);
	return CODE_RIGHT;
}
