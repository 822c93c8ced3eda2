/* The card's image: what its start has to tell, and the exchange of files with its FAT partition.
 * The image names a folder in $KMSNAKE_CARD. Elsewhere there is no card. */
#pragma once

#include "platform/loop.h"

struct host;
struct ui_host;

struct host_card {
	const char *folder;
	struct watch exchange; /* fd is -1 unless one is under way */
	bool has_told;
};

void host_card_init(struct host *host, struct ui_host *calls);
/* At each title. A bad upgrade is told once; a damaged partition, to every visitor. */
void host_card_tell(struct host *host);
void host_card_finish(struct host *host);
