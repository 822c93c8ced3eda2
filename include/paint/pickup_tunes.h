/* A pickup's tune is kept with its looks, so that one row says how it comes across. */
#pragma once

#include "base/tune.h"

/* The first pickup is 0. */
const struct note *pickup_tune(int pickup);
