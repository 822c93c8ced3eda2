/* Calling the host. */
#pragma once

#include "ui/ui.h"

/* `holder` is whatever has a `host`. */
#define HOST(holder, call, ...) ((holder)->host->call((holder)->host->context, ##__VA_ARGS__))
