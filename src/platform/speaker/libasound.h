/* ALSA's library, which is loaded by the first call. */
#pragma once

#include "base/library.h"

#include <alsa/asoundlib.h>

#define ALSA(name) FROM_LIBRARY("libasound.so.2", name)
#define snd_card_next ALSA(snd_card_next)
#define snd_config_get_string ALSA(snd_config_get_string)
#define snd_config_search ALSA(snd_config_search)
#define snd_config_unref ALSA(snd_config_unref)
#define snd_config_update_ref ALSA(snd_config_update_ref)
#define snd_ctl_card_info ALSA(snd_ctl_card_info)
#define snd_ctl_card_info_get_card ALSA(snd_ctl_card_info_get_card)
#define snd_ctl_card_info_get_driver ALSA(snd_ctl_card_info_get_driver)
#define snd_ctl_card_info_get_id ALSA(snd_ctl_card_info_get_id)
#define snd_ctl_card_info_get_name ALSA(snd_ctl_card_info_get_name)
#define snd_ctl_card_info_sizeof ALSA(snd_ctl_card_info_sizeof)
#define snd_ctl_close ALSA(snd_ctl_close)
#define snd_ctl_elem_read ALSA(snd_ctl_elem_read)
#define snd_ctl_elem_value_get_byte ALSA(snd_ctl_elem_value_get_byte)
#define snd_ctl_elem_value_set_device ALSA(snd_ctl_elem_value_set_device)
#define snd_ctl_elem_value_set_interface ALSA(snd_ctl_elem_value_set_interface)
#define snd_ctl_elem_value_set_name ALSA(snd_ctl_elem_value_set_name)
#define snd_ctl_elem_value_sizeof ALSA(snd_ctl_elem_value_sizeof)
#define snd_ctl_open ALSA(snd_ctl_open)
#define snd_ctl_pcm_info ALSA(snd_ctl_pcm_info)
#define snd_ctl_pcm_next_device ALSA(snd_ctl_pcm_next_device)
#define snd_lib_error_set_handler ALSA(snd_lib_error_set_handler)
#define snd_pcm_avail ALSA(snd_pcm_avail)
#define snd_pcm_close ALSA(snd_pcm_close)
#define snd_pcm_info_set_device ALSA(snd_pcm_info_set_device)
#define snd_pcm_info_set_stream ALSA(snd_pcm_info_set_stream)
#define snd_pcm_info_sizeof ALSA(snd_pcm_info_sizeof)
#define snd_pcm_open ALSA(snd_pcm_open)
#define snd_pcm_prepare ALSA(snd_pcm_prepare)
#define snd_pcm_set_params ALSA(snd_pcm_set_params)
#define snd_pcm_writei ALSA(snd_pcm_writei)
