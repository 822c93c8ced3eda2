#include "output.h"

#include "base/hash.h"
#include "base/text.h"
#include "cards.h"
#include "platform/speaker.h"
#include "platform/speaker_survey.h"

#include <limits.h>

static void ignore_message(const char *file, int line, const char *function, int error,
			   const char *format, ...)
{
	(void)file, (void)line, (void)function, (void)error, (void)format;
}

static int open_named(snd_pcm_t **pcm, const char *name)
{
	int result = snd_pcm_open(pcm, name, SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK);
	if (result < 0)
		return result;
	result = snd_pcm_set_params(*pcm, SND_PCM_FORMAT_S16, SND_PCM_ACCESS_RW_INTERLEAVED,
				    OUTPUT_CHANNELS, SPEAKER_RATE, 1, OUTPUT_BUFFER / 1000);
	if (result < 0)
		snd_pcm_close(*pcm);
	return result < 0 ? result : 0;
}

struct search {
	snd_pcm_t *pcm;
	bool over; /* one has opened, or is busy: sound must not wander to another room */
	sound_visitor *visit; /* or NULL */
	void *context;
};

static void attempt_route(struct search *search, struct sound_attempt *attempt, const char *route)
{
	attempt->error = open_named(&search->pcm, route);
	attempt->outcome = attempt->error ? SOUND_FAILS : SOUND_OPENS;
	search->over = !attempt->error || attempt->error == -EBUSY;
	if (attempt->error)
		search->pcm = NULL;
}

static void tell(const struct search *search, const struct sound_attempt *attempt)
{
	if (search->visit)
		search->visit(search->context, attempt);
}

static void try_configured(struct search *search, const char *route, const char *about)
{
	struct sound_attempt attempt = {.name = route, .about = about};
	attempt_route(search, &attempt, route);
	tell(search, &attempt);
}

/* By its `sysdefault` route where there is one, because that shares the card, and because a Pi's
 * HDMI takes only IEC958 frames, which that route makes. */
static void try_output(struct search *search, const struct sound_output *output, const char *wanted)
{
	char route[32], about[128];
	TEXT_SET(route, output->device ? "plughw:%d,%d" : "sysdefault:%d", output->card,
		 output->device);
	TEXT_SET(about, "%s%s", output->card_name, output->is_hdmi ? ", HDMI" : "");
	struct sound_attempt attempt = {.name = output->name, .about = about};
	TEXT_SET(attempt.node, "/dev/snd/pcmC%dD%dp", output->card, output->device);
	if (!search->over && (!wanted || strcasecmp(wanted, output->name) == 0))
		attempt_route(search, &attempt, route);
	if (attempt.outcome == SOUND_OPENS && !wanted && !output_has_speakers(output)) {
		snd_pcm_close(search->pcm);
		search->pcm = NULL;
		search->over = false;
		attempt.outcome = SOUND_NO_SPEAKERS;
	}
	tell(search, &attempt);
}

static bool is_card_chosen(void)
{
	char own_config[PATH_MAX];
	const char *home = getenv("HOME");
	snprintf(own_config, sizeof(own_config), "%s/.asoundrc", home ? home : "");
	return getenv("ALSA_CARD") || getenv("ALSA_PCM_CARD") ||
	       access("/etc/asound.conf", F_OK) == 0 || access(own_config, F_OK) == 0;
}

/* ALSA's own `default` is a mere name for the first card. PipeWire and PulseAudio redefine it. */
static bool is_default_redefined(void)
{
	snd_config_t *all, *entry;
	const char *name = "";
	if (snd_config_update_ref(&all) < 0)
		return false;
	if (snd_config_search(all, "pcm.default", &entry) == 0)
		snd_config_get_string(entry, &name);
	bool redefined = strcmp(name, "cards.pcm.default") != 0;
	snd_config_unref(all);
	return redefined;
}

/* ALSA reads the cards' own routes once, and takes a card that comes later for a plain one. */
static void keep_routes_fresh(const struct sound_output outputs[], int count)
{
	static _Atomic uint64_t known; /* 0 before the first search */
	uint64_t cards = 1;
	for (int i = 0; i < count; i++)
		cards = hash_add_text(hash_add(cards, (uint64_t)outputs[i].card),
				      outputs[i].driver);
	if (known && cards != known)
		snd_config_update_free_global();
	known = cards;
}

/* A sound server takes `default` from those who have none running too, as the service has not.
 * `sysdefault` still leads to the card that they chose. The setting is only ever compared with
 * names, for ALSA's own can run commands, and anyone can write to the boot partition. */
static void search_outputs(struct search *search, const struct output_request *request)
{
	snd_lib_error_set_handler(ignore_message);
	const char *wanted = strcmp(request->device, "auto") != 0 ? request->device : NULL;
	bool chosen = !wanted && is_card_chosen(), redefined = is_default_redefined();
	if (wanted ? strcasecmp(wanted, "default") == 0 : chosen || redefined)
		try_configured(search, "default",
			       redefined ? "a sound server, or the owner's own definition"
					 : "the card that ALSA is configured for");
	if (wanted ? strcasecmp(wanted, "sysdefault") == 0 : !search->over && chosen && redefined)
		try_configured(search, "sysdefault", "the card that ALSA is configured for");
	struct sound_output outputs[OUTPUTS_MAX];
	int count = search->over && !search->visit ? 0 : outputs_find(outputs);
	keep_routes_fresh(outputs, count);
	outputs_sort(outputs, count, request->connector);
	for (int i = 0; i < count; i++)
		try_output(search, &outputs[i], wanted);
}

snd_pcm_t *output_open(const struct output_request *request)
{
	struct search search = {0};
	search_outputs(&search, request);
	return search.pcm;
}

void speaker_survey(const char *device, const char *connector, sound_visitor *visit, void *context)
{
	struct search search = {.visit = visit, .context = context};
	struct output_request request;
	TEXT_SET(request.device, "%s", device);
	TEXT_SET(request.connector, "%s", connector);
	search_outputs(&search, &request);
	if (search.pcm)
		snd_pcm_close(search.pcm);
}

void speaker_list(void (*visit)(void *context, const char *name), void *context)
{
	struct sound_output outputs[OUTPUTS_MAX];
	for (int i = 0, count = outputs_find(outputs); i < count; i++)
		visit(context, outputs[i].name);
}
