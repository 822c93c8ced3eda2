#include "report.h"

#include "../live/display_front.h"
#include "base/text.h"
#include "platform/display_survey.h"
#include "platform/files.h"
#include "running_game.h"

#include <string.h>
#include <strings.h>

enum { MODES_A_LINE = 5 };

struct findings {
	struct report *report;
	const char *wanted; /* a connector's name, or NULL */
	bool wanted_exists;
	bool in_use; /* a device is, by another program than the game */
	int connectors, fbdevs;
};

static void list_card(void *context, const struct card_report *card)
{
	struct findings *findings = context;
	struct report *report = findings->report;
	findings->fbdevs += card->is_fbdev;
	char about[128];
	TEXT_SET(about, "%s", card->driver);
	if (card->state == CARD_NO_OUTPUTS)
		TEXT_APPEND(about, ", ", "no outputs");
	if (card->is_fbdev || card->is_legacy)
		TEXT_APPEND(about, ", ",
			    card->is_fbdev ? "a framebuffer device" : "legacy modesetting");
	report_line("%s  %s", card->path, about);
	if (card->state == CARD_FREE || card->state == CARD_NO_OUTPUTS)
		return;
	if (card->state == CARD_IN_USE && game_holds(card->path)) {
		report_line("  The game is running on it.");
		return;
	}
	findings->in_use |= card->state == CARD_IN_USE;
	report_problem(report, "%s", card->problem);
	if (card->state == CARD_FORBIDDEN)
		report_access_fix(card->path);
	else if (card->state == CARD_IN_USE && report->settings->kiosk)
		report_fix("sudo systemctl restart kmsnake  # ends a desktop or a boot splash");
	else if (card->state == CARD_IN_USE)
		report_fix("sudo chvt 3  # leaves a desktop");
	else if (card->state == CARD_NEEDS_CONSOLE)
		report_fix("kmsnake --display %s", basename(card->path));
	else if (card->state == CARD_UNSUITABLE)
		report_fix("sudo fbset -fb %s -depth 16  # or boot a PC with vga=791", card->path);
	else
		report_fix("sudo dmesg | grep -i 'drm\\|fb'  # shows what the driver says");
}

static void list_modes(const struct connector_report *connector)
{
	char line[256] = "";
	int listed = 0;
	for (int i = 0; i < connector->mode_count; i++) {
		const struct display_mode *mode = &connector->modes[i];
		if (i == 0 || memcmp(mode, mode - 1, sizeof(*mode)) != 0) {
			char name[48];
			TEXT_SET(name, "%dx%d@%d", mode->width, mode->height, mode->hertz);
			TEXT_APPEND(line, " ", name);
			listed++;
		}
		if (line[0] && (listed % MODES_A_LINE == 0 || i == connector->mode_count - 1)) {
			report_line("    %s", line);
			line[0] = '\0';
		}
	}
}

static void list_connector(void *context, const struct connector_report *connector)
{
	struct findings *findings = context;
	findings->connectors++;
	findings->wanted_exists |=
		findings->wanted && !strcasecmp(findings->wanted, connector->name);
	report_line("  %s  %s", connector->name, connector->status);
	list_modes(connector);
}

static void suggest_driver(void)
{
	char line[4096];
	if (strstr(first_line("/proc/cmdline", line, sizeof(line)), "nomodeset"))
		report_fix("the kernel was told nomodeset: boot without it, or add vga=791 for a "
			   "framebuffer");
	else if (strstr(first_line("/proc/device-tree/model", line, sizeof(line)), "Raspberry Pi"))
		report_fix("echo dtoverlay=vc4-kms-v3d | sudo tee -a /boot/firmware/config.txt  # "
			   "then reboot");
	else
		report_fix("lspci -k  # shows which card lacks a driver; with a BIOS, vga=791 at "
			   "boot gives a framebuffer");
}

static void explain_no_display(const struct findings *findings, const struct error *why)
{
	report_problem(findings->report, "%s", why->text);
	if (!findings->connectors && !findings->fbdevs)
		suggest_driver();
	else if (findings->wanted && !findings->wanted_exists)
		report_fix("kmsnake --display auto");
	else
		report_fix("turn the screen on, or force it: "
			   "echo on | sudo tee /sys/class/drm/card*-%s/status",
			   findings->wanted ? shell_quote(findings->wanted).text : "CONNECTOR");
}

/* `make kiosk` looks for "game would use". */
static void announce_choice(const struct findings *findings, const struct display_info *chosen)
{
	struct report *report = findings->report;
	const struct display_mode *mode = &chosen->mode;
	TEXT_SET(report->connector, "%s", chosen->connector);
	report_line("%s game would use %s at %dx%d@%d, turned %d degrees.",
		    findings->in_use ? "With the other program gone, the" : "The",
		    chosen->connector, mode->width, mode->height, mode->hertz, chosen->rotation);
	if (chosen->pixel_aspect.x != chosen->pixel_aspect.y)
		report_line("Its pixels are %s not square, so a picture of %dx%d is stretched to "
			    "fill it.",
			    report->settings->pixel_aspect.x ? "set as" : "probably",
			    chosen->picture.x, chosen->picture.y);
	if (findings->wanted && strcasecmp(findings->wanted, chosen->connector) != 0) {
		report_problem(report, "there is no %s, which is asked for", findings->wanted);
		report_fix("kmsnake --display auto");
	}
	if (!chosen->mode_as_asked) {
		report_problem(report, "%s does not offer the %dx%d mode that is asked for",
			       chosen->connector, report->settings->mode.width,
			       report->settings->mode.height);
		report_fix("kmsnake --mode %dx%d@%d", mode->width, mode->height, mode->hertz);
	}
	if (display_would_hide_a_shell(report->settings))
		report_line("From this terminal and outside group input, it needs --display %s, or "
			    "else plays in the terminal.",
			    chosen->connector);
}

void examine_displays(struct report *report)
{
	struct display_request request = display_request_from(report->settings);
	request.has_console = report->settings->kiosk || console_could_be_claimed();
	struct findings findings = {.report = report, .wanted = request.connector};
	const struct display_surveyor surveyor = {&findings, list_card, list_connector};
	struct display_info chosen;
	struct error why;
	int problems = report->problems;
	if (display_survey(&request, &surveyor, &chosen, &why)) {
		announce_choice(&findings, &chosen);
		return;
	}
	if (report->problems == problems || findings.in_use)
		explain_no_display(&findings, &why);
	report_line("The game would find no display.");
}
