/* The lock on the owner's menu: what counts as a try at its code, and the waits between tries.
 * docs/owner.md gives the rules and the odds. */
#pragma once

#include "ui/ui.h"

struct code_lock;

enum code_verdict {
	CODE_UNHEARD, /* during a wait */
	CODE_WRONG,
	CODE_RIGHT
};

/* For free(). A wait that the last run had not served starts again. */
struct code_lock *code_lock_create(const struct ui_host *host, nanos now);
/* Empty for none. */
void code_lock_set(struct code_lock *lock, const char *code);
bool code_lock_has_code(const struct code_lock *lock);
/* Saves a new one, and forgets the wrong codes. */
void code_lock_choose(struct code_lock *lock, const char *code);

/* Whether the entry must be repeated to make a try. That says nothing of whether it is right. */
bool code_lock_wants_again(const struct code_lock *lock, const char *entry, nanos now);
/* `before` is the entry that this one repeats, or empty. */
enum code_verdict code_lock_try(struct code_lock *lock, const char *before, const char *entry,
				nanos now);
/* 0 if a try would be heard. */
nanos code_lock_wait_left(const struct code_lock *lock, nanos now);
/* Notes that the wait has been served. Returns when that will be. */
nanos code_lock_advance(struct code_lock *lock, nanos now);
