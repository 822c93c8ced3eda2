#include "report.h"

#include "base/text.h"

#include <grp.h>
#include <pwd.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

__attribute__((format(printf, 2, 0))) static void print(const char *label, const char *format,
							va_list arguments)
{
	char line[2 * PATH_MAX];
	text_vformat(line, sizeof(line), format, arguments);
	printf("  %s%s\n", label, line);
}

void report_line(const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	print("", format, arguments);
	va_end(arguments);
}

void report_problem(struct report *report, const char *format, ...)
{
	report->problems++;
	va_list arguments;
	va_start(arguments, format);
	print("Problem: ", format, arguments);
	va_end(arguments);
}

void report_fix(const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	print("    Fix: ", format, arguments);
	va_end(arguments);
}

struct quoted shell_quote(const char *word)
{
	static const char plain[] =
		"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/._-";
	const char *quote = word[strspn(word, plain)] ? "'" : "";
	struct quoted quoted;
	char *end = stpcpy(quoted.text, quote);
	for (; *word && end + sizeof("'\\'''") < quoted.text + sizeof(quoted.text); word++)
		end = *word == '\'' ? stpcpy(end, "'\\''") : mempcpy(end, word, 1);
	stpcpy(end, quote);
	return quoted;
}

struct quoted user_name(void)
{
	const struct passwd *user = getpwuid(getuid());
	return shell_quote(user ? user->pw_name : "USER");
}

void report_access_fix(const char *node)
{
	struct stat file;
	bool shared = stat(node, &file) == 0 && file.st_gid != 0 && (file.st_mode & S_IWGRP);
	const struct group *group = shared ? getgrgid(file.st_gid) : NULL;
	if (group)
		report_fix("sudo usermod -aG %s %s  # then log in again, or restart the kiosk",
			   shell_quote(group->gr_name).text, user_name().text);
	else
		report_fix("sudo udevadm trigger --action=add %s  # gives it its group back",
			   shell_quote(node).text);
}
