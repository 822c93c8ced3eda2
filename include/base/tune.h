/* A sound effect as notes. */
#pragma once

/* All from one pentatonic scale, so that effects which overlap agree. */
enum { C4 = 262, G4 = 392, A4 = 440, C5 = 523, D5 = 587, E5 = 659, G5 = 784, A5 = 880 };
enum { C6 = 1047, D6 = 1175, E6 = 1319, G6 = 1568, A6 = 1760, C7 = 2093 };

enum timbre { TIMBRE_SOFT, TIMBRE_BELL, TIMBRE_REED, TIMBRE_NOISE, TIMBRES };

/* Struck at `start`, it dies away over `length` while its pitch glides from `from` to `to`. */
struct note {
	int start, length; /* ms */
	int from, to;	   /* Hz */
	int level;	   /* percent of full scale */
	enum timbre timbre;
};

/* A tune is that many, or ends at a note of no length. */
enum { TUNE_NOTES = 8 };
