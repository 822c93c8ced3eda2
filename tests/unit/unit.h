/* cmocka, with the headers that it needs first. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Defines a test that takes no state. */
#define TEST(name) static void name(void **state __attribute__((unused)))

/* Ends a struct rules that gives those of format 1 in order. */
#define ADDED_RULES_AT_DEFAULTS \
	.growth = 1, .trail = 1, .lives = 1, .pickup_every = 80, .dead_ends = true
