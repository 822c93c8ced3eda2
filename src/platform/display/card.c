#include "card.h"

#include "choice.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

enum card_state card_refuse(enum card_state state, const char *path, const char *why,
			    struct error *error)
{
	error_set(error, "%s: %s", path, why);
	return state;
}

enum card_state card_refuse_by_errno(const char *path, struct error *error)
{
	return card_refuse(errno == EACCES || errno == EPERM ? CARD_FORBIDDEN : CARD_BROKEN, path,
			   strerror(errno), error);
}

static bool has_outputs(int fd)
{
	struct drm_mode_card_res counts = {0};
	return drmIoctl(fd, DRM_IOCTL_MODE_GETRESOURCES, &counts) == 0 && counts.count_crtcs &&
	       counts.count_connectors;
}

enum card_state card_open(struct card *card, const char *path, struct error *error)
{
	*card = (struct card){.fd = open(path, O_RDWR | O_CLOEXEC | O_NONBLOCK)};
	if (card->fd < 0)
		return card_refuse_by_errno(path, error);
	if (!has_outputs(card->fd))
		return card_refuse(CARD_NO_OUTPUTS, path, "it has no outputs", error);
	card->atomic = drmSetClientCap(card->fd, DRM_CLIENT_CAP_ATOMIC, 1) == 0;
	card->resources = drmModeGetResources(card->fd);
	if (!card->resources)
		return card_refuse_by_errno(path, error);
	/* Without privilege, an fd that did not open as master can never become it. */
	if (!drmIsMaster(card->fd))
		return card_refuse(CARD_IN_USE, path,
				   "another program, such as a desktop, is using it", error);
	return CARD_FREE;
}

void card_close(struct card *card)
{
	drmModeFreeResources(card->resources);
	if (card->fd >= 0)
		close(card->fd);
	*card = (struct card){.fd = -1};
}

drmModeConnector *card_probe(const struct card *card, uint32_t connector_id,
			     struct display_mode request)
{
	drmModeConnector *connector = drmModeGetConnector(card->fd, connector_id);
	if (connector)
		modes_sort(connector, request);
	return connector;
}
