/* The date and the time of day, whether they can be trusted, and setting them through timedated. */
#pragma once

#include "platform/system.h"

/* Where the system tells of its clock. */
struct clock_files {
	const char *hardware_time; /* holds the hardware clock's Unix time */
	const char *zone;	   /* is replaced when the zone changes */
	const char *synchronized;  /* exists after a network sync */
	const char *runtime_dir;   /* ours, and emptied by a reboot; or NULL */
};

struct clock_files clock_files_of_system(void);

struct wall_clock;

/* From its first reading on, the link's `changed` follows a jump of the clock, a change of zone or
 * of summer time, and a change of trust. */
struct wall_clock *wall_clock_create(const struct system_link *link,
				     const struct clock_files *files);
void wall_clock_destroy(struct wall_clock *clock);

/* Returns whether it can be trusted. */
bool wall_clock_read(struct wall_clock *clock, struct local_time *time);
/* In this process's zone. */
struct local_time local_time_at(int64_t unix_time);

/* Asks afresh for what wall_clock_setup() gives. */
void wall_clock_look(struct wall_clock *clock);
const struct clock_setup *wall_clock_setup(const struct wall_clock *clock);
/* Turns network time off if that is in the way. */
void wall_clock_set_time(struct wall_clock *clock, int date, int second);
void wall_clock_set_zone(struct wall_clock *clock, const char *zone);
void wall_clock_use_network(struct wall_clock *clock, bool on);
