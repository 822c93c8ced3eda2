/* Power, the clock and the doctor's report, against stand-ins for the system. */
#include "fake_system.h"

#include "base/text.h"
#include "base/util.h"
#include "platform/power.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static struct error failure;
static int changes;

static void changed(void *context)
{
	(void)context;
	changes++;
}

static void failed(void *context, enum system_request request, const char *cause)
{
	(void)context;
	error_set(&failure, "%s%s", request == REQUEST_RESTART ? "restart: " : "", cause);
}

static struct system_link test_link(void)
{
	return (struct system_link){box.host.devices.loop, user_machine.bus_address, NULL, changed,
				    failed};
}

static const char *refusal_of(struct power *power, enum power_action action)
{
	failure.text[0] = '\0';
	power_request(power, action);
	AWAIT(failure.text[0]);
	return failure.text;
}

TEST(a_refused_shutdown_names_its_cause)
{
	fake_system_start("", false);
	const struct system_link link = test_link();
	struct power *power = power_create(&link);
	assert_string_equal(refusal_of(power, POWER_SHUT_DOWN), "D-Bus: No such file or directory");
	fake_bus_start_hostile();
	assert_string_equal(refusal_of(power, POWER_SHUT_DOWN), "D-Bus: Operation not permitted");
	fake_bus_stop();
	fake_bus_start();
	fake.refused = "Reboot";
	fake.refusal = "org.freedesktop.DBus.Error.InteractiveAuthorizationRequired";
	assert_contains(refusal_of(power, POWER_RESTART), "restart: polkit does not allow");
	fake.inhibitor_mode = "block";
	assert_string_equal(refusal_of(power, POWER_RESTART), "restart: Upgrading (APT)");
	fake.refusal = "org.freedesktop.login1.BlockedByInhibitorLock"; /* since systemd 258 */
	assert_string_equal(refusal_of(power, POWER_RESTART), "restart: Upgrading (APT)");

	fake.unanswered = "PowerOff";
	failure.text[0] = '\0';
	power_request(power, POWER_SHUT_DOWN);
	AWAIT(strstr(fake.calls, "PowerOff"));
	fake_bus_stop();
	AWAIT(failure.text[0]);
	power_destroy(power);
}

/* With a hardware clock that is so many seconds ahead, or with NEVER none. */
static struct wall_clock *clock_with(int64_t ahead)
{
	char text[32];
	TEXT_SET(text, "%lld\n", (long long)(ahead == NEVER ? 0 : time(NULL) + ahead));
	const struct system_link link = test_link();
	return wall_clock_create(
		&link, &(struct clock_files){
			       ahead == NEVER ? scratch_path("none") : scratch_write("rtc", text),
			       scratch_write("localtime", ""),
			       scratch_path("timesync/synchronized"), scratch_path("")});
}

static bool is_trusted(struct wall_clock *clock)
{
	return wall_clock_read(clock, &(struct local_time){0});
}

static bool is_trusted_at_first(int64_t ahead)
{
	struct wall_clock *clock = clock_with(ahead);
	bool trusted = is_trusted(clock);
	wall_clock_destroy(clock);
	return trusted;
}

TEST(a_hardware_clock_counts_only_if_it_kept_the_time)
{
	fake_system_start("", false);
	assert_true(is_trusted_at_first(0));
	assert_true(is_trusted_at_first(INT64_C(13) * 3600)); /* it keeps local time */
	assert_false(is_trusted_at_first(20 - time(NULL)));   /* a Pi 5 with no battery */
	assert_false(is_trusted_at_first(INT64_C(-30) * 86400));
	assert_false(is_trusted_at_first(NEVER));
}

TEST(a_sync_by_timesyncd_is_noticed)
{
	fake_system_start("", false);
	struct wall_clock *clock = clock_with(NEVER);
	assert_false(is_trusted(clock));
	assert_int_equal(mkdir(scratch_path("timesync"), 0755), 0);
	fake_system_turn();
	assert_false(is_trusted(clock));
	scratch_write("timesync/synchronized", "");
	AWAIT(is_trusted(clock));
	wall_clock_destroy(clock);
}

TEST(a_sync_by_another_daemon_is_asked_about)
{
	fake_system_start("", true);
	fake.is_synchronized = true;
	struct wall_clock *clock = clock_with(NEVER);
	AWAIT(is_trusted(clock));
	wall_clock_destroy(clock);
}

TEST(a_time_that_was_set_is_trusted_until_the_next_boot)
{
	fake_system_start("", true);
	struct wall_clock *clock = clock_with(NEVER);
	fake.refused = "SetTime";
	fake.refusal = "org.freedesktop.DBus.Error.AccessDenied";
	failure.text[0] = '\0';
	wall_clock_set_time(clock, 20270102, 0);
	AWAIT(failure.text[0]);
	assert_false(is_trusted(clock));
	fake.refused = NULL;
	wall_clock_set_time(clock, 20270102, 0);
	AWAIT(is_trusted(clock));
	wall_clock_destroy(clock);
	assert_true(is_trusted_at_first(NEVER));
	assert_int_equal(unlink(scratch_path("kmsnake-clock-set")), 0);
	assert_false(is_trusted_at_first(NEVER));
}

TEST(the_start_of_summer_time_wakes_the_loop)
{
	char rule[64];
	fake_system_start("", false);
	time_t start = time(NULL) + 2;
	const struct tm *parts = gmtime(&start);
	TEXT_SET(rule, "WIN0SUM,%d/%d:%d:%d,%d", parts->tm_yday, parts->tm_hour, parts->tm_min,
		 parts->tm_sec, (parts->tm_yday + 100) % 365);
	setenv("TZ", rule, true);
	struct wall_clock *clock = clock_with(0);
	struct local_time now;
	wall_clock_read(clock, &now);
	changes = now.unix_time >= start;
	AWAIT(changes);
	wall_clock_read(clock, &now);
	assert_int_equal(now.second, (now.unix_time + 3600) % 86400);
	wall_clock_destroy(clock);
}

TEST(local_time_follows_the_zone)
{
	setenv("TZ", "JST-9", true);
	tzset();
	struct local_time time = local_time_at(1798988400); /* Sunday, 15:00 UTC */
	assert_int_equal(time.date, 20270104);
	assert_int_equal(time.weekday, 0);
	assert_int_equal(time.second, 0);
}

static void open_from_owners_menu(const char *label)
{
	assert_non_null(ui_jump_to(box.host.ui, "owner", 0, &(struct error){0}));
	user_choose(PAD, label);
}

static void step(const char *label, enum direction direction, int times)
{
	user_focus(PAD, label);
	while (times--)
		user_steer(PAD, direction);
}

static const char *value_of(const char *label)
{
	assert_true(user_find(label) >= 0);
	return user_view()->panel.items[user_find(label)].value;
}

TEST(a_pad_sets_the_time_even_with_network_time_on)
{
	fake_system_start("", true);
	fake.uses_ntp = true;
	fake.turns_until_ntp_stops = 2;
	open_from_owners_menu("Date and time");
	AWAIT(user_find("Network time") >= 0);
	assert_contains(user_view()->panel.lines[0], "Please set it. It says 2027-01-02 12:00");
	step("Year", DIR_RIGHT, 1);
	step("Day", DIR_LEFT, 2);
	assert_string_equal(value_of("Day"), "31");
	step("Month", DIR_RIGHT, 1);
	assert_string_equal(value_of("Day"), "29");
	step("Minute", DIR_LEFT, 1);
	user_choose(PAD, "Set the clock");
	AWAIT(fake.unix_time);
	assert_int_equal(local_time_at(fake.unix_time).date, 20280229);
	assert_true(local_time_at(fake.unix_time).second >= 12 * 3600 + 59 * 60);
	assert_true(local_time_at(fake.unix_time).second < 13 * 3600 + 60);
	assert_string_equal(value_of("Network time"), "Off");
	user_choose(PAD, "Network time");
	AWAIT(fake.uses_ntp);
}

static void tap_zone(const char *const *labels, const char *zone)
{
	user_tap("Zone");
	for (; *labels; labels++)
		user_tap(*labels);
	assert_screen("clock");
	AWAIT(strcmp(value_of("Zone"), zone) == 0);
}

TEST(a_finger_chooses_a_zone)
{
	fake_system_start("", true);
	open_from_owners_menu("Date and time");
	AWAIT(value_of("Zone")[0]);
	tap_zone((const char *[]){"Europe", "Isle of Man", NULL}, "Europe/Isle_of_Man");
	tap_zone((const char *[]){"America", "Town 280 – Town 299", "Town 291", "Town 299", NULL},
		 "America/Town_299");
	tap_zone((const char *[]){"America", "Town 028", "Town 050", "Town 055", NULL},
		 "America/Town_055");
	tap_zone((const char *[]){"UTC", NULL}, "UTC");
	user_tap("Zone");
	assert_int_equal(user_find("US"), -1);
	assert_true(user_view()->panel.items[user_find("UTC")].marked);
	assert_int_equal(user_view()->panel.focus, user_find("UTC"));
	language_use(LANGUAGE_DE);
	int asia = user_find("Asien");
	language_use(LANGUAGE_EN);
	assert_true(asia >= 0);
}

static char *doctor_script;

static void start_doctor(struct capture *capture)
{
	capture_start(capture, (char *[]){"/bin/sh", "-c", doctor_script, NULL}, environ);
}

static void open_report(char *script)
{
	doctor_script = script;
	open_from_owners_menu("Check the box");
	assert_false(user_view()->has_document);
	AWAIT(user_view()->has_document);
}

TEST(the_report_is_wrapped_and_paged_and_loses_nothing)
{
	user_machine.start_doctor = start_doctor;
	fake_system_start("", false);
	open_report("seq -s ' ' -f '  %g' 300; printf %0200d 0; printf '蛇%.0s' $(seq 90); echo;"
		    "echo 2 problems.");
	assert_string_equal(user_view()->panel.heading, "2 problems.");
	char shown[4096] = "", wanted[4096] = "";
	do {
		for (int i = 0; i < VIEW_DOCUMENT_ROWS; i++)
			for (const char *at = user_view()->document[i]; *at; at++)
				strncat(shown, at, *at == ' ' ? 0 : 1);
		user_choose(PAD, "Page");
	} while (strncmp(value_of("Page"), "1 /", 3) != 0);
	for (int i = 1; i <= 300 + 200 + 90; i++) {
		char word[8];
		TEXT_SET(word, "%d", i <= 300 ? i : 0);
		TEXT_APPEND(wanted, "", i <= 500 ? word : "蛇");
	}
	TEXT_APPEND(wanted, "", "2problems.");
	assert_string_equal(shown, wanted);

	language_use(LANGUAGE_DE);
	assert_string_equal(user_view()->panel.heading, "2 Probleme.");
	language_use(LANGUAGE_EN);

	open_report("echo Displays; kill -KILL $$");
	assert_string_equal(user_view()->panel.heading, "Cut short: Killed");
	open_report("seq 100000");
	assert_string_equal(user_view()->panel.heading, "Cut short: File too large");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		SYSTEM_TEST(a_refused_shutdown_names_its_cause),
		SYSTEM_TEST(a_hardware_clock_counts_only_if_it_kept_the_time),
		SYSTEM_TEST(a_sync_by_timesyncd_is_noticed),
		SYSTEM_TEST(a_sync_by_another_daemon_is_asked_about),
		SYSTEM_TEST(a_time_that_was_set_is_trusted_until_the_next_boot),
		SYSTEM_TEST(the_start_of_summer_time_wakes_the_loop),
		cmocka_unit_test(local_time_follows_the_zone),
		SYSTEM_TEST(a_pad_sets_the_time_even_with_network_time_on),
		SYSTEM_TEST(a_finger_chooses_a_zone),
		SYSTEM_TEST(the_report_is_wrapped_and_paged_and_loses_nothing),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
