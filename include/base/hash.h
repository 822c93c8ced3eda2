/* Hashes that are the same on every machine. Stored files depend on them. */
#pragma once

#include <stdint.h>
#include <string.h>

static inline uint64_t hash_scramble(uint64_t value)
{
	value = (value ^ (value >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
	value = (value ^ (value >> 27)) * UINT64_C(0x94d049bb133111eb);
	return value ^ (value >> 31);
}

#define HASH_STRIDE UINT64_C(0x9e3779b97f4a7c15)

/* Folds `value` into `hash`, which starts at 0. Order matters. */
static inline uint64_t hash_add(uint64_t hash, uint64_t value)
{
	return hash_scramble(hash + HASH_STRIDE) ^ value;
}

static inline uint64_t hash_add_text(uint64_t hash, const char *text)
{
	for (; *text; text++)
		hash = hash_add(hash, (unsigned char)*text);
	return hash_add(hash, 0);
}

/* Quick, but only for this machine's memory. `size` is a multiple of 4. */
static inline uint64_t hash_add_bytes(uint64_t hash, const void *bytes, size_t size)
{
	for (size_t at = 0; at < size; at += sizeof(uint32_t)) {
		uint32_t word;
		memcpy(&word, (const char *)bytes + at, sizeof(word));
		hash = (hash ^ hash >> 32) * HASH_STRIDE + word + 1;
	}
	return hash;
}
