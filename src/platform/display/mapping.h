/* A display's memory, which is safe to draw in even after its driver has taken it away. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

/* NULL, with errno set, if it fails. There is room for one output's buffers. */
void *mapping_create(int fd, size_t size, off_t offset);
/* Accepts NULL. */
void mapping_destroy(void *memory);
/* Whether what is drawn in one of them now goes nowhere. */
bool mapping_any_is_lost(void);
