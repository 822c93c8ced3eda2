/* Runs a program beside the loop, and keeps what it prints. */
#pragma once

#include "platform/loop.h"

enum { CAPTURE_SIZE_MAX = 64 << 10 };

struct capture;

struct capture *capture_create(struct loop *loop, void (*done)(void *context), void *context);
/* Kills a program that still runs. */
void capture_destroy(struct capture *capture);

/* Does nothing while one runs. One that takes over a minute is killed. */
void capture_start(struct capture *capture, char *const arguments[], char *const environment[]);
/* Its standard output and error, then why it failed if it did. NULL while it runs. */
const char *capture_text(const struct capture *capture);
