/* The order in which sound outputs are tried, on machines that the guest cannot be. */
#include "base/text.h"
#include "base/util.h"
#include "platform/speaker/cards.h"
#include "unit.h"

#include <string.h>

static const struct sound_output pi[] = {
	{.name = "Headphones", .card = 0},
	{.name = "vc4hdmi0", .card = 1, .is_hdmi = true},
	{.name = "vc4hdmi1", .card = 2, .is_hdmi = true},
	{.name = "Controller",
	 .card_name = "DualSense Wireless Controller",
	 .card = 3,
	 .is_add_on = true},
	{.name = "sndrpihifiberry", .card = 4, .is_add_on = true},
};

static const char *order(const struct sound_output *found, int count, const char *connector)
{
	static char names[256];
	struct sound_output outputs[OUTPUTS_MAX];
	memcpy(outputs, found, (size_t)count * sizeof(*found));
	outputs_sort(outputs, count, connector);
	names[0] = '\0';
	for (int i = 0; i < count; i++)
		TEXT_APPEND(names, " ", outputs[i].name);
	return names;
}

TEST(hdmi_sound_goes_where_the_picture_does)
{
	assert_string_equal(order(pi, 3, "HDMI-A-1"), "vc4hdmi0 Headphones vc4hdmi1");
	assert_string_equal(order(pi, 3, "HDMI-A-2"), "vc4hdmi1 Headphones vc4hdmi0");
	assert_string_equal(order(pi, 3, "DSI-1"), "Headphones vc4hdmi0 vc4hdmi1");
	assert_string_equal(order(pi, 3, ""), "vc4hdmi0 vc4hdmi1 Headphones");
	const struct sound_output pi_3[] = {pi[0], {.name = "vc4hdmi", .card = 1, .is_hdmi = true}};
	assert_string_equal(order(pi_3, 2, "HDMI-A-1"), "vc4hdmi Headphones");
}

TEST(an_added_card_comes_first_but_a_pads_own_speaker_last)
{
	assert_string_equal(order(pi, COUNT_OF(pi), "HDMI-A-1"),
			    "sndrpihifiberry vc4hdmi0 Headphones vc4hdmi1 Controller");
}

TEST(a_pc_keeps_to_its_analogue_socket)
{
	static const struct sound_output pc[] = {
		{.name = "NVidia,3", .card = 0, .device = 3, .is_hdmi = true},
		{.name = "PCH", .card = 1},
		{.name = "PCH,1", .card = 1, .device = 1},
	};
	assert_string_equal(order(pc, COUNT_OF(pc), "HDMI-A-1"), "PCH NVidia,3 PCH,1");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(hdmi_sound_goes_where_the_picture_does),
		cmocka_unit_test(an_added_card_comes_first_but_a_pads_own_speaker_last),
		cmocka_unit_test(a_pc_keeps_to_its_analogue_socket),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
