/* The doctor as a child of the running game, so with its options, its user and its sandbox. */
#pragma once

#include "platform/capture.h"

void doctor_start_child(struct capture *capture);
