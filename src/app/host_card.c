#include "host.h"

#include "base/language.h"
#include "base/text.h"

#include <limits.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

static bool has_file(const struct host_card *card, const char *name)
{
	char path[PATH_MAX];
	TEXT_SET(path, "%s/%s", card->folder, name);
	return access(path, F_OK) == 0;
}

void host_card_tell(struct host *host)
{
	struct host_card *card = &host->card;
	if (!card->folder)
		return;
	if (has_file(card, "data-damaged"))
		ui_notify(host->ui, _("The card is damaged, so new scores and settings last only "
				      "until it is switched off. Nothing has been erased."));
	else if (!card->has_told && has_file(card, "upgrade-damaged"))
		ui_notify(host->ui, _("The upgrade file is damaged, or for another machine. "
				      "Copy it to the card again."));
	else if (!card->has_told && has_file(card, "upgrade-failed"))
		ui_notify(host->ui, _("The upgrade did not start, so this is the version before."));
	else if (!card->has_told && has_file(card, "upgrade-partial"))
		ui_notify(host->ui, _("Upgraded, but the new kernel did not start."));
	card->has_told = true;
}

void host_card_finish(struct host *host)
{
	struct watch *exchange = &host->card.exchange;
	if (!host->card.folder || exchange->fd < 0)
		return;
	loop_remove(host->devices.loop, exchange);
	close(exchange->fd);
	exchange->fd = -1;
}

/* The answers are those of debian/image/system/exchange. */
static void end_exchange(struct host *host, char answer)
{
	host_card_finish(host);
	if (answer == 'd')
		ui_notify(host->ui, _("Copied to the folder kmsnake-export on the card."));
	else if (answer == 'r')
		ui_notify(host->ui, _("Copied, but some files were not taken in. See import.txt in "
				      "the folder kmsnake-export."));
	else
		ui_notify(host->ui, _("Cannot copy to the card. It may be full."));
	ui_scores_changed(host->ui);
	host->devices.changed(host->devices.context);
}

static void read_answer(void *context, uint32_t epoll_events)
{
	struct host *host = context;
	char answer;
	(void)epoll_events;
	if (read(host->card.exchange.fd, &answer, 1) != 1)
		answer = '\0';
	end_exchange(host, answer);
}

static enum exchange_state exchange_state(void *context)
{
	const struct host_card *card = &((struct host *)context)->card;
	if (!card->folder)
		return EXCHANGE_UNAVAILABLE;
	return card->exchange.fd < 0 ? EXCHANGE_IDLE : EXCHANGE_BUSY;
}

/* Connecting is the whole request, so the game can ask root for nothing else. */
static void exchange_with_card(void *context)
{
	struct host *host = context;
	struct watch *exchange = &host->card.exchange;
	struct sockaddr_un address = {.sun_family = AF_UNIX};
	if (exchange_state(host) != EXCHANGE_IDLE)
		return;
	TEXT_SET(address.sun_path, "%s/exchange", host->card.folder);
	exchange->fd = socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
	if (exchange->fd < 0 ||
	    connect(exchange->fd, (struct sockaddr *)&address, sizeof(address)) < 0 ||
	    !loop_add(host->devices.loop, exchange, EPOLLIN))
		end_exchange(host, '\0');
}

void host_card_init(struct host *host, struct ui_host *calls)
{
	host->card = (struct host_card){
		.folder = host->devices.loop ? getenv("KMSNAKE_CARD") : NULL,
		.exchange = {-1, read_answer, host},
	};
	calls->exchange_state = exchange_state;
	calls->exchange_with_card = exchange_with_card;
}
