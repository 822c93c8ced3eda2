#include "report.h"

#include "base/text.h"
#include "platform/speaker_survey.h"
#include "running_game.h"

#include <errno.h>
#include <glob.h>
#include <string.h>
#include <unistd.h>

#define ANY_OUTPUT "/dev/snd/pcmC*p"

/* The kernel's ENOTSUPP, which libc has no words for. A Pi's HDMI gives it for a DVI screen too. */
enum { NO_HDMI_SCREEN = -524 };

struct findings {
	char chosen[48];
	int tried;
	char busy[48], speakerless[48];
};

static void list_attempt(void *context, const struct sound_attempt *attempt)
{
	struct findings *findings = context;
	const char *remark = "";
	findings->tried += attempt->outcome != SOUND_NOT_TRIED;
	if (attempt->outcome == SOUND_OPENS ||
	    (attempt->error == -EBUSY &&
	     game_holds(attempt->node[0] ? attempt->node : ANY_OUTPUT))) {
		TEXT_SET(findings->chosen, "%s", attempt->name);
	} else if (attempt->outcome == SOUND_NO_SPEAKERS) {
		remark = "its screen has no speakers";
		TEXT_SET(findings->speakerless, "%s", attempt->name);
	} else if (attempt->outcome == SOUND_FAILS) {
		remark = attempt->error == NO_HDMI_SCREEN ? "it has no screen that takes sound"
							  : strerror(-attempt->error);
		if (attempt->error == -EBUSY)
			TEXT_SET(findings->busy, "%s", attempt->name);
	}
	report_line("%-12s  %s%s%s", attempt->name, attempt->about, *remark ? ": " : "", remark);
}

static void explain_silence(struct report *report, const struct findings *findings)
{
	const char *wanted = report->settings->sound_device;
	glob_t nodes = {0};
	bool has_card = glob(ANY_OUTPUT, 0, NULL, &nodes) == 0;
	if (has_card && access(nodes.gl_pathv[0], R_OK | W_OK) != 0) {
		report_problem(report, "%s: %s", nodes.gl_pathv[0], strerror(errno));
		report_access_fix(nodes.gl_pathv[0]);
	} else if (!findings->tried && strcmp(wanted, "auto") != 0) {
		report_problem(report, "sound-device is \"%s\", and there is no such output",
			       wanted);
		report_fix("plug it in, or set sound-device to auto or to a name above");
	} else if (!has_card) {
		report_line("There is no sound card, so the game is silent.");
	} else if (findings->busy[0]) {
		report_problem(report, "another program is using %s", findings->busy);
		report_fix("sudo fuser -v /dev/snd/*  # shows which");
	} else if (findings->speakerless[0]) {
		report_line("The screen has no speakers, so the game is silent. Add a USB sound "
			    "card, or if it has some after all: sound-device = %s",
			    findings->speakerless);
	} else {
		report_problem(report, "no output opens; HDMI does only while its screen is on, "
				       "and never through DVI");
		report_fix("turn the screen on, or add a USB sound card");
	}
	globfree(&nodes);
}

void examine_sound(struct report *report)
{
	struct findings findings = {0};
	speaker_survey(report->settings->sound_device, report->connector, list_attempt, &findings);
	if (!findings.chosen[0])
		explain_silence(report, &findings);
	else if (report->settings->choices.volume)
		report_line("Sound would go to %s.", findings.chosen);
	else
		report_line("Sound would go to %s, but the volume is 0.", findings.chosen);
}
