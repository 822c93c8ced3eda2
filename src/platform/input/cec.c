#include "cec.h"

#include "base/text.h"
#include "base/util.h"
#include "platform/files.h"

#include <fcntl.h>
#include <linux/cec-funcs.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { ADAPTERS_MAX = 4 };

struct adapter {
	struct cec *cec; /* NULL while this place is free */
	char path[32];
	struct watch watch;
	uint16_t physical;
	uint8_t logical;     /* CEC_LOG_ADDR_UNREGISTERED until the kernel has claimed one */
	bool has_picture;    /* the game's is on this socket */
	bool on_other_input; /* the TV is, and it is not for us to bring it back */
	bool in_standby;     /* the TV is, and an announcement would wake some */
};

struct cec {
	struct loop *loop;
	char connector[32];
	struct adapter adapters[ADAPTERS_MAX];
};

static void transmit(const struct adapter *adapter, struct cec_msg *message)
{
	ioctl(adapter->watch.fd, CEC_TRANSMIT, message);
}

/* Some makes forward the arrows only to a source that says it has a menu open. */
static void announce(const struct adapter *adapter)
{
	if (!adapter->has_picture || adapter->on_other_input || adapter->in_standby ||
	    adapter->logical == CEC_LOG_ADDR_UNREGISTERED)
		return;
	struct cec_msg message;
	cec_msg_init(&message, adapter->logical, CEC_LOG_ADDR_BROADCAST);
	cec_msg_active_source(&message, adapter->physical);
	transmit(adapter, &message);
	cec_msg_init(&message, adapter->logical, CEC_LOG_ADDR_TV);
	cec_msg_menu_status(&message, CEC_OP_MENU_STATE_ACTIVATED);
	transmit(adapter, &message);
}

/* `address` is the physical one of the source that the TV now shows. */
static void follow_route(struct adapter *adapter, const uint8_t address[2])
{
	adapter->on_other_input = (address[0] << 8 | address[1]) != adapter->physical;
	adapter->in_standby = false;
	announce(adapter);
}

/* The kernel answers for our name, address and version. Having a follower, it refuses nothing. */
static void answer(struct adapter *adapter, struct cec_msg *question)
{
	struct cec_msg reply = {0};
	cec_msg_set_reply_to(&reply, question);
	switch (cec_msg_opcode(question)) {
	case CEC_MSG_ACTIVE_SOURCE:
	case CEC_MSG_SET_STREAM_PATH:
	case CEC_MSG_ROUTING_INFORMATION:
		follow_route(adapter, &question->msg[2]);
		return;
	case CEC_MSG_ROUTING_CHANGE:
		follow_route(adapter, &question->msg[4]);
		return;
	case CEC_MSG_REQUEST_ACTIVE_SOURCE:
		adapter->in_standby = false;
		announce(adapter);
		return;
	case CEC_MSG_STANDBY:
		adapter->in_standby = true;
		return;
	case CEC_MSG_USER_CONTROL_PRESSED:
	case CEC_MSG_USER_CONTROL_RELEASED:
	case CEC_MSG_FEATURE_ABORT:
		return;
	case CEC_MSG_GIVE_DEVICE_POWER_STATUS:
		cec_msg_report_power_status(&reply, CEC_OP_POWER_STATUS_ON);
		break;
	case CEC_MSG_MENU_REQUEST:
		cec_msg_menu_status(&reply, CEC_OP_MENU_STATE_ACTIVATED);
		break;
	case CEC_MSG_GIVE_DECK_STATUS:
		cec_msg_deck_status(&reply, CEC_OP_DECK_INFO_PLAY);
		break;
	default:
		cec_msg_feature_abort(&reply, question->msg[1], CEC_OP_ABORT_UNRECOGNIZED_OP);
	}
	if (!cec_msg_is_broadcast(question) && !cec_msg_is_broadcast(&reply))
		transmit(adapter, &reply);
}

/* The addresses come and go with the TV's hot-plug signal. */
static void follow_addresses(struct adapter *adapter, const struct cec_event_state_change *state)
{
	adapter->physical = state->phys_addr;
	adapter->logical = state->log_addr_mask ? (uint8_t)(ffs(state->log_addr_mask) - 1)
						: CEC_LOG_ADDR_UNREGISTERED;
	announce(adapter);
}

static void adapter_close(struct adapter *adapter)
{
	loop_remove(adapter->cec->loop, &adapter->watch);
	close(adapter->watch.fd);
	adapter->cec = NULL;
}

static void adapter_ready(void *context, uint32_t epoll_events)
{
	struct adapter *adapter = context;
	struct cec_event event = {0};
	struct cec_msg message = {0};
	if (epoll_events & (EPOLLHUP | EPOLLERR)) {
		adapter_close(adapter);
		return;
	}
	if (ioctl(adapter->watch.fd, CEC_DQEVENT, &event) == 0 &&
	    event.event == CEC_EVENT_STATE_CHANGE)
		follow_addresses(adapter, &event.state_change);
	/* What we sent comes back too, with its outcome. */
	if (ioctl(adapter->watch.fd, CEC_RECEIVE, &message) == 0 && !message.sequence)
		answer(adapter, &message);
}

/* Where the kernel does not tell, any HDMI connector may be. */
static bool is_on_connector(int fd, const char *connector)
{
	struct cec_connector_info info;
	if (ioctl(fd, CEC_ADAP_G_CONNECTOR_INFO, &info) != 0 || info.type != CEC_CONNECTOR_TYPE_DRM)
		return true;
	char path[128], id[16];
	TEXT_SET(path, "/sys/class/drm/card%u-%s/connector_id", info.drm.card_no, connector);
	return *first_line(path, id, sizeof(id)) ? strtoul(id, NULL, 10) == info.drm.connector_id
						 : strncmp(connector, "HDMI", strlen("HDMI")) == 0;
}

static void follow_picture(struct adapter *adapter)
{
	const char *connector = adapter->cec->connector;
	bool had_picture = adapter->has_picture;
	adapter->has_picture = *connector && is_on_connector(adapter->watch.fd, connector);
	if (!had_picture)
		announce(adapter);
}

/* The kernel keeps this after we end. While the TV is off, it would let us replace the owner's. */
static void claim_address(int fd)
{
	struct cec_log_addrs claimed = {0};
	if (ioctl(fd, CEC_ADAP_G_LOG_ADDRS, &claimed) != 0 || claimed.num_log_addrs)
		return;
	struct cec_log_addrs addresses = {
		.cec_version = CEC_OP_CEC_VERSION_1_4,
		.num_log_addrs = 1,
		.vendor_id = CEC_VENDOR_ID_NONE,
		.flags = CEC_LOG_ADDRS_FL_ALLOW_RC_PASSTHRU,
		.osd_name = "Snake",
		.primary_device_type = {CEC_OP_PRIM_DEVTYPE_PLAYBACK},
		.log_addr_type = {CEC_LOG_ADDR_TYPE_PLAYBACK},
		.all_device_types = {CEC_OP_ALL_DEVTYPE_PLAYBACK},
	};
	ioctl(fd, CEC_ADAP_S_LOG_ADDRS, &addresses);
}

void cec_consider(void *context, const char *path)
{
	struct cec *cec = context;
	struct adapter *adapter = NULL;
	for (int i = 0; i < ADAPTERS_MAX; i++) {
		if (!cec->adapters[i].cec)
			adapter = &cec->adapters[i];
		else if (strcmp(cec->adapters[i].path, path) == 0)
			return;
	}
	int fd = adapter ? open(path, O_RDWR | O_NONBLOCK | O_CLOEXEC) : -1;
	if (fd < 0)
		return;
	uint16_t physical;
	uint32_t mode = CEC_MODE_INITIATOR | CEC_MODE_FOLLOWER;
	if (ioctl(fd, CEC_ADAP_G_PHYS_ADDR, &physical) != 0 || physical == 0 ||
	    ioctl(fd, CEC_S_MODE, &mode) != 0) {
		close(fd);
		return;
	}
	/* Its first event is the state that it is in. */
	*adapter = (struct adapter){.cec = cec,
				    .watch = {fd, adapter_ready, adapter},
				    .logical = CEC_LOG_ADDR_UNREGISTERED};
	TEXT_SET(adapter->path, "%s", path);
	loop_add(cec->loop, &adapter->watch, EPOLLIN | EPOLLPRI);
	claim_address(fd);
	follow_picture(adapter);
}

void cec_set_connector(struct cec *cec, const char *connector)
{
	TEXT_SET(cec->connector, "%s", connector);
	for (int i = 0; i < ADAPTERS_MAX; i++)
		if (cec->adapters[i].cec)
			follow_picture(&cec->adapters[i]);
}

struct cec *cec_create(struct loop *loop)
{
	struct cec *cec = allocate(1, sizeof(*cec));
	cec->loop = loop;
	return cec;
}

void cec_destroy(struct cec *cec)
{
	for (int i = 0; i < ADAPTERS_MAX; i++)
		if (cec->adapters[i].cec)
			adapter_close(&cec->adapters[i]);
	free(cec);
}
