#include "report.h"

#include "base/util.h"
#include "store/levels.h"

#include <errno.h>
#include <ftw.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

/* Returns the errno that saving would meet. `folder` becomes the part of it that is to blame. */
static int try_folder(char folder[PATH_MAX])
{
	struct stat file;
	while (stat(folder, &file) != 0) {
		const char *parent = dirname(folder);
		if (strcmp(parent, ".") == 0 && stat(parent, &file) != 0)
			return errno;
		memmove(folder, parent, strlen(parent) + 1);
	}
	struct statvfs disk;
	if (!S_ISDIR(file.st_mode))
		return ENOTDIR;
	if (access(folder, W_OK | X_OK) != 0)
		return errno;
	return statvfs(folder, &disk) == 0 && disk.f_blocks && !disk.f_bavail ? ENOSPC : 0;
}

static int is_closed_folder(const char *path, const struct stat *file, int kind, struct FTW *place)
{
	(void)kind, (void)place;
	return S_ISDIR(file->st_mode) && access(path, R_OK | W_OK | X_OK) != 0;
}

/* What `sudo cp` brings back from a copy is root's. Other folders there are not the game's. */
static void examine_own_folders(struct report *report)
{
	static const char *const names[] = {"scores", "old-scores", "counts", "matches",
					    "controls"};
	for (int i = 0; i < COUNT_OF(names); i++) {
		char folder[PATH_MAX];
		if (snprintf(folder, sizeof(folder), "%s/%s", report->settings->state_dir,
			     names[i]) >= PATH_MAX ||
		    nftw(folder, is_closed_folder, 4, FTW_PHYS) <= 0)
			continue;
		report_problem(report, "%s cannot save everywhere in %s", user_name().text, folder);
		report_fix("sudo chown -R %s %s", user_name().text, shell_quote(folder).text);
	}
}

static void examine_state_dir(struct report *report)
{
	const char *state_dir = report->settings->state_dir;
	char folder[PATH_MAX];
	memcpy(folder, state_dir, sizeof(folder));
	report_line("Scores and choices: %s", state_dir);
	if (report->has_service_settings)
		return;
	int fault = try_folder(folder);
	if (!fault) {
		examine_own_folders(report);
		return;
	}
	report_problem(report, "nothing can be saved: %s: %s", folder, strerror(fault));
	if (fault == EACCES)
		report_fix("sudo install -d -o %s %s", user_name().text,
			   shell_quote(state_dir).text);
	else if (fault == EROFS && report->service.is_us &&
		 strcmp(state_dir, SERVICE_STATE_DIR) != 0)
		report_fix("sudo systemctl edit kmsnake  # and under [Service]: ReadWritePaths=%s",
			   shell_quote(state_dir).text);
	else if (fault == EROFS)
		report_fix("sudo mount -o remount,rw \"$(findmnt -no TARGET -T %s)\"",
			   shell_quote(folder).text);
	else if (fault == ENOSPC)
		report_fix("df -h %s  # then delete something there", shell_quote(folder).text);
	else
		report_fix("kmsnake --state-dir FOLDER");
}

static void examine_levels(struct report *report)
{
	struct level_list list;
	level_list_init(&list);
	report_line("Levels: %d", list.count);
	struct level *level = allocate(1, sizeof(*level));
	for (int i = 0; i < list.count; i++) {
		struct error error;
		if (levels_load(level, &list, list.entries[i]->id, &error))
			continue;
		report_problem(report, "%s", error.text);
		report_fix("edit the file, then check it: kmsnake level %s",
			   shell_quote(list.entries[i]->id).text);
	}
	free(level);
	level_list_finish(&list);
}

void examine_files(struct report *report)
{
	const struct settings *settings = report->settings;
	report_line("Settings: %s", settings->files_read[0] ? settings->files_read : "no file");
	if (settings->skipped.text[0]) {
		report_problem(report, "%s", settings->skipped.text);
		report_fix("edit that line, then check it: kmsnake config --kiosk");
	}
	if (owner_code_flaw(settings->house.owner_code) == CODE_TOO_PLAIN) {
		report_problem(report,
			       "a child who waggles the stick could enter the owner's code");
		report_fix("set an owner-code with three different directions or more");
	}
	examine_state_dir(report);
	examine_levels(report);
}
