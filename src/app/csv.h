#pragma once

#include <stdio.h>

/* A quoted field that a spreadsheet takes for text, never for a formula, a number or a date. */
void csv_write_text(FILE *out, const char *text);
