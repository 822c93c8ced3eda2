/* Calls into a library that is not linked, but loaded by the first of them. A linked library costs
 * every start its time and memory, whether it is used or not. */
#pragma once

/* `name` as the library's header declares it. After `#define name FROM_LIBRARY(file, name)`, code
 * uses it as if it were linked. */
#define FROM_LIBRARY(file, name) \
	(*({ \
		static void *_Atomic address; \
		(__typeof__(name) *)library_find(&address, file, #name); \
	}))

/* Keeps its answer in *address. Like the dynamic linker, it ends the program if there is none. */
void *library_find(void *_Atomic *address, const char *file, const char *name);
