#pragma once

/* Builds a file into the program as the bytes from `name` up to `name_end`, where a NUL follows.
 * The Makefile must list the file as a prerequisite of the object. The names are global, as
 * link-time optimisation may move their users to another object. */
#define EMBED(name, path) \
	__asm__(".pushsection .rodata\n.balign 8\n.globl " #name ", " #name "_end\n" #name \
		":\n.incbin \"" path "\"\n" #name "_end:\n.byte 0\n.popsection"); \
	extern const char(name)[] __attribute__((visibility("hidden"))), \
		name##_end[] __attribute__((visibility("hidden")))
