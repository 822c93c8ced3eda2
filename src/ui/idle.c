#include "idle.h"

#include "code_lock.h"
#include "screens/screens.h"

#define USUAL_PATIENCE (60 * SECOND)
/* At a result, after hours. */
#define LAST_LOOK (10 * SECOND)

static bool is_past_the_code(const struct session *session)
{
	for (const struct screen *screen = session->top; screen; screen = screen->below)
		if (screen->type->is_owners_menu)
			return code_lock_has_code(session->lock);
	return false;
}

static bool may_close(const struct session *session)
{
	for (const struct screen *screen = session->top; screen; screen = screen->below)
		if (screen->type->is_owners_menu || screen->type->is_welcome ||
		    screen->type->is_closed || screen->is_whole_run ||
		    screen_activity(screen) > ACTIVITY_BOTS_PLAY)
			return false;
	return true;
}

/* A box that cannot trust its clock stays open. */
nanos idle_keep_hours(const struct idle *idle, struct session *session)
{
	enum { LOOK_AHEAD = 60 }; /* minutes; summer time moves the clock without a word */
	const struct hours *hours = &idle->hours;
	struct local_time time;
	bool is_timed = hours->is_limited && HOST(session, local_time, &time);
	bool is_open = !is_timed || hours_are_open(hours, time.weekday, time.second / 60);
	session->is_after_hours = !is_open;
	if (!is_open && session->top->type->is_ending &&
	    session->now < session->top->since + LAST_LOOK)
		return session->top->since + LAST_LOOK;
	if (is_open && session->top->type->is_closed) {
		session->pressed_at = session->now;
		screen_close(session->top);
	} else if (!is_open && may_close(session)) {
		screen_end_visit(session->top);
		closed_open(session);
	}
	if (!is_timed)
		return NEVER;
	int minute = time.second / 60 + 1;
	while (minute % LOOK_AHEAD && hours_are_open(hours, time.weekday, minute) == is_open)
		minute++;
	return session->now + (minute * 60 - time.second) * SECOND;
}

nanos idle_fall_asleep(struct idle *idle, struct session *session)
{
	struct screen *top = session->top;
	/* No game is cut short. Unattended it ends in its own time; elsewhere it stays paused. */
	enum activity activity = screen_activity(top);
	if (!idle->screen_off_after || top->type->is_closed ||
	    (activity && (activity != ACTIVITY_GAME_WAITS || session->venue->unattended)))
		return NEVER;
	nanos at = session->pressed_at + idle->screen_off_after;
	if (session->now < at)
		return at;
	if (session->venue->unattended || top->type->is_attract || is_past_the_code(session))
		screen_end_visit(top);
	else if (top->type->hidden)
		top->type->hidden(top);
	idle->is_asleep = true;
	return NEVER;
}

nanos idle_give_up(struct screen *top)
{
	const struct screen_type *type = top->type;
	if (!(top->session->venue->unattended || is_past_the_code(top->session)) ||
	    type->patience == NEVER)
		return NEVER;
	nanos at = screen_idle_since(top) + (type->patience ? type->patience : USUAL_PATIENCE);
	if (top->session->now < at)
		return at;
	(type->abandoned ? type->abandoned : screen_end_visit)(top);
	return NEVER;
}

void idle_come_into_view(struct session *session)
{
	if (is_past_the_code(session) && session->now - session->pressed_at >= USUAL_PATIENCE)
		screen_end_visit(session->top);
	session->pressed_at = session->now;
}
