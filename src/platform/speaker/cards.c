#include "cards.h"

#include "base/text.h"
#include "base/util.h"
#include "libasound.h"

/* The high half of this byte counts the audio formats that the screen takes. */
enum { ELD_FORMATS_BYTE = 5 };

/* Lower is likelier. */
enum rank { RANK_ADD_ON, RANK_PICTURES_HDMI, RANK_BUILT_IN, RANK_OTHER_HDMI, RANK_UNLIKELY };

/* Parts of the names of cards that are no room's loudspeakers. */
static const char *const unlikely_cards[] = {"Wireless Controller", "Loopback", "pcsp"};

static snd_ctl_t *open_controls(int card)
{
	char name[16];
	snd_ctl_t *controls;
	TEXT_SET(name, "hw:%d", card);
	return snd_ctl_open(&controls, name, 0) == 0 ? controls : NULL;
}

/* How many audio formats the screen's ELD lists; -1 for an output that has no such thing. */
static int count_screen_formats(snd_ctl_t *controls, int device)
{
	snd_ctl_elem_value_t *eld;
	snd_ctl_elem_value_alloca(&eld);
	snd_ctl_elem_value_set_interface(eld, SND_CTL_ELEM_IFACE_PCM);
	snd_ctl_elem_value_set_name(eld, "ELD");
	snd_ctl_elem_value_set_device(eld, (unsigned)device);
	if (snd_ctl_elem_read(controls, eld) != 0)
		return -1;
	return snd_ctl_elem_value_get_byte(eld, ELD_FORMATS_BYTE) >> 4;
}

bool output_has_speakers(const struct sound_output *output)
{
	snd_ctl_t *controls = open_controls(output->card);
	bool has = !controls || count_screen_formats(controls, output->device) != 0;
	if (controls)
		snd_ctl_close(controls);
	return has;
}

/* An I2S card is known from the device tree. So is a Pi's own headphone socket, on old kernels. */
static bool is_add_on(int card, const char *driver)
{
	char path[64];
	TEXT_SET(path, "/sys/class/sound/card%d/device/of_node", card);
	return strcmp(driver, "USB-Audio") == 0 ||
	       (access(path, F_OK) == 0 && !strstr(driver, "bcm2835"));
}

static bool can_play(snd_ctl_t *controls, int device)
{
	snd_pcm_info_t *info;
	snd_pcm_info_alloca(&info);
	snd_pcm_info_set_device(info, (unsigned)device);
	snd_pcm_info_set_stream(info, SND_PCM_STREAM_PLAYBACK);
	return snd_ctl_pcm_info(controls, info) == 0;
}

static int add_card(struct sound_output outputs[OUTPUTS_MAX], int count, snd_ctl_t *controls)
{
	snd_ctl_card_info_t *info;
	snd_ctl_card_info_alloca(&info);
	if (snd_ctl_card_info(controls, info) != 0)
		return count;
	const char *id = snd_ctl_card_info_get_id(info);
	for (int device = -1; count < OUTPUTS_MAX &&
			      snd_ctl_pcm_next_device(controls, &device) == 0 && device >= 0;) {
		if (!can_play(controls, device))
			continue;
		struct sound_output *output = &outputs[count++];
		*output = (struct sound_output){.card = snd_ctl_card_info_get_card(info),
						.device = device};
		TEXT_SET(output->name, device ? "%s,%d" : "%s", id, device);
		TEXT_SET(output->driver, "%s", snd_ctl_card_info_get_driver(info));
		TEXT_SET(output->card_name, "%s", snd_ctl_card_info_get_name(info));
		output->is_hdmi = count_screen_formats(controls, device) >= 0;
		output->is_add_on = !output->is_hdmi && is_add_on(output->card, output->driver);
	}
	return count;
}

int outputs_find(struct sound_output outputs[OUTPUTS_MAX])
{
	int count = 0;
	for (int card = -1; snd_card_next(&card) == 0 && card >= 0;) {
		snd_ctl_t *controls = open_controls(card);
		if (!controls)
			continue;
		count = add_card(outputs, count, controls);
		snd_ctl_close(controls);
	}
	return count;
}

/* HDMI-A-n sounds through vc4hdmi(n-1); a Pi with one socket leaves the number out. With no
 * connector to go by, any will do: only one with a screen on it opens. */
static bool carries_picture(const struct sound_output *output, const char *connector)
{
	static const char pi_card[] = "vc4hdmi";
	if (strncmp(output->name, pi_card, strlen(pi_card)) != 0)
		return false;
	char own[32];
	TEXT_SET(own, "HDMI-A-%ld", strtol(output->name + strlen(pi_card), NULL, 10) + 1);
	return !*connector || strcmp(connector, own) == 0;
}

static enum rank rank_of(const struct sound_output *output, const char *connector)
{
	for (int i = 0; i < COUNT_OF(unlikely_cards); i++)
		if (strstr(output->card_name, unlikely_cards[i]))
			return RANK_UNLIKELY;
	if (carries_picture(output, connector))
		return RANK_PICTURES_HDMI;
	if (output->is_hdmi)
		return RANK_OTHER_HDMI;
	if (output->device) /* such as S/PDIF */
		return RANK_UNLIKELY;
	return output->is_add_on ? RANK_ADD_ON : RANK_BUILT_IN;
}

static int compare_outputs(const void *first, const void *second, void *connector)
{
	const struct sound_output *a = first, *b = second;
	int by_rank = (int)rank_of(a, connector) - (int)rank_of(b, connector);
	return by_rank ? by_rank : a->card != b->card ? a->card - b->card : a->device - b->device;
}

void outputs_sort(struct sound_output outputs[], int count, const char *connector)
{
	qsort_r(outputs, (size_t)count, sizeof(*outputs), compare_outputs, (void *)connector);
}
