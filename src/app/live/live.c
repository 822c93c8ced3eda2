#include "live.h"

#include "../commands.h"
#include "../doctor/child.h"
#include "audio.h"
#include "display_front.h"
#include "platform/notifier.h"
#include "platform/signals.h"
#include "platform/terminal.h"

#include <string.h>

void live_act(struct live *live, const struct action *action, struct view_target target)
{
	ui_act(live->host.ui, action, target, loop_now());
	live->changed = true;
	live->changed_much |= action->kind != ACTION_STEER && action->kind != ACTION_AXIS &&
			      action->kind != ACTION_POINT;
}

void live_set_visible(struct live *live, bool visible)
{
	ui_set_visible(live->host.ui, visible, loop_now());
	live->changed = true;
}

static void quit(void *context)
{
	struct live *live = context;
	live->quit = true;
}

static void press_key(void *context, const struct action *action)
{
	const struct live *live = context;
	live->front_type->key_pressed(live->front, action);
}

static void take_keys(struct live *live)
{
	const struct keyboard_handlers handlers = {live, press_key, quit};
	if (!live->settings->kiosk)
		live->keys = terminal_keys_create(live->loop, &handlers);
}

static bool open_front(struct live *live, const struct front_type *type, bool insist,
		       struct error *error)
{
	live->front_type = type;
	live->front = type->create(live, insist, error);
	live->changed = true;
	return live->front;
}

/* Only `--display auto` falls back: whoever names a connector wants to hear that it failed. */
static bool choose_front(struct live *live, struct error *error)
{
	const struct settings *settings = live->settings;
	if (!settings->kiosk && strcmp(settings->display, "terminal") == 0)
		return open_front(live, &terminal_front, false, error);
	if (open_front(live, &display_front, settings->kiosk, error))
		return true;
	if (strcmp(settings->display, "auto") != 0)
		return false;
	log_line("%s; trying the terminal instead", error->text);
	/* On a text console the picture wipes that line at once. */
	ui_notify_fault(live->host.ui, _("The display cannot be used"), error);
	return open_front(live, &terminal_front, false, error);
}

/* The keys go last, so that nothing typed until then is left for the shell. */
static void give_console_back(struct live *live)
{
	void *front = live->front;
	struct terminal_keys *keys = live->keys;
	live->front = NULL;
	if (front)
		live->front_type->destroy(front);
	live->keys = NULL;
	terminal_keys_destroy(keys);
}

static void suspend(void *context)
{
	struct live *live = context;
	if (live->settings->kiosk)
		return;
	live_set_visible(live, false);
	give_console_back(live);
	live->quit = !signals_stop_process();
	if (live->quit)
		return;
	struct error error;
	take_keys(live);
	live->quit = !open_front(live, live->front_type, true, &error);
	if (live->quit)
		log_line("%s", error.text);
}

static void resume(void *context)
{
	struct live *live = context;
	if (!live->keys || !signals_wait_for_foreground())
		return;
	terminal_keys_take(live->keys);
	live->changed = live->resumed = true;
}

static void note_change(void *context)
{
	struct live *live = context;
	audio_set_device(live->audio, live->settings->sound_device);
	live->changed = true;
}

static void abandon_console(void *context)
{
	const struct live *live = context;
	if (live->front)
		live->front_type->abandon(live->front);
	terminal_keys_restore(live->keys);
}

static void play_sound(void *context, enum sound sound, int volume)
{
	const struct live *live = context;
	audio_play(live->audio, sound, volume);
}

static void rumble(void *context, uint64_t device)
{
	const struct live *live = context;
	if (live->front && live->front_type == &display_front)
		display_front_rumble(live->front, device);
}

static void apply_bindings(void *context, const struct bindings *bindings)
{
	const struct live *live = context;
	if (live->front && live->front_type == &display_front)
		display_front_apply_bindings(live->front, bindings);
}

static bool has_controller(void *context)
{
	const struct live *live = context;
	return live->front_type != &display_front ||
	       (live->front && display_front_has_controller(live->front));
}

static void only_wake(void *context)
{
	(void)context;
}

static void run(struct live *live)
{
	struct alarm wake = {.ring = only_wake};
	for (nanos ui_due = 0; !live->quit; loop_wait(live->loop)) {
		nanos now = loop_now();
		live->changed |= now >= ui_due;
		ui_due = ui_advance(live->host.ui, now);
		if (ui_has_quit(live->host.ui))
			break;
		loop_set_alarm(live->loop, &wake,
			       live->front_type->update(live->front, now, ui_due));
		/* After the frame, which must not wait for sound or compete with its opening. */
		audio_update(live->audio, ui_expects_sound(live->host.ui));
	}
	loop_set_alarm(live->loop, &wake, NEVER);
}

static int play(struct live *live, const struct recording *recording, struct error *error)
{
	const struct host_devices devices = {
		.context = live,
		.play_sound = play_sound,
		.rumble = rumble,
		.apply_bindings = apply_bindings,
		.loop = live->loop,
		.changed = note_change,
		.bus_address = system_bus_address(),
		.clock_files = clock_files_of_system(),
		.has_controller = has_controller,
		.start_doctor = doctor_start_child,
	};
	if (!host_init(&live->host, live->settings, recording, &devices, error))
		return EXIT_USAGE;
	live->settings = live->host.settings; /* which the owner's menu changes */
	audio_set_device(live->audio, live->settings->sound_device);
	take_keys(live);
	if (!choose_front(live, error))
		return EXIT_FAILED;
	struct notifier *notifier = notifier_create(live->loop);
	run(live);
	notifier_destroy(notifier);
	return EXIT_DONE;
}

int play_live(const struct settings *settings, const struct recording *recording)
{
	struct error error;
	struct live live = {.settings = settings, .loop = loop_create(&error)};
	const struct signal_handlers handlers = {&live,	 quit,	      suspend,
						 resume, note_change, abandon_console};
	struct signals *signals = live.loop ? signals_create(live.loop, &handlers, &error) : NULL;
	live.audio = audio_create(live.loop);
	int status = signals ? play(&live, recording, &error) : EXIT_FAILED;
	give_console_back(&live);
	if (status != EXIT_DONE)
		log_line("%s", error.text);
	host_finish(&live.host);
	audio_destroy(live.audio);
	signals_destroy(signals);
	loop_destroy(live.loop);
	return status;
}
