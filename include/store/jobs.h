/* Slow work on files, done on threads so that no screen waits for it. */
#pragma once

#include "base/util.h"

#include <stdatomic.h>
#include <string.h>

/* Each lane does its jobs in order, on a thread that lives for the one job. A score must not wait
 * for its place on disk behind a long check. */
enum lane { LANE_FILES, LANE_CHECKS, LANE_COUNT };

/* The first member of a block from allocate(), which is freed after `done`. */
struct job {
	/* On the lane's thread: it may touch nothing but its own block. In LANE_CHECKS it should
	 * give up once *stop is set. */
	void (*work)(void *job, const atomic_bool *stop);
	/* On the caller's thread. May add jobs, and may be NULL. */
	void (*done)(void *job);
	struct job *next;
};

struct jobs;

struct jobs *jobs_create(void);
/* Stops the checks and finishes the rest. Accepts NULL. */
void jobs_destroy(struct jobs *jobs);

/* With NULL for `jobs` it does the job at once. */
void jobs_add(struct jobs *jobs, enum lane lane, struct job *job);

/* The same for a copy of any struct that starts with a job. */
#define JOBS_ADD(jobs, lane, value) \
	jobs_add(jobs, lane, memcpy(allocate(1, sizeof(value)), &(value), sizeof(value)))

/* Readable when jobs_collect() has something to do. */
int jobs_fd(const struct jobs *jobs);
/* Calls `done` for the jobs whose work is over. */
void jobs_collect(struct jobs *jobs);
/* Returns when every job is done. */
void jobs_wait(struct jobs *jobs);
