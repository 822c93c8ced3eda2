#include "base/library.h"

#include "base/log.h"

#include <dlfcn.h>
#include <stdlib.h>

void *library_find(void *_Atomic *address, const char *file, const char *name)
{
	void *found = *address;
	if (found)
		return found;
	void *library = dlopen(file, RTLD_LAZY);
	found = library ? dlsym(library, name) : NULL;
	if (!found) {
		log_line("%s", dlerror());
		abort(); /* whose handler gives the console back */
	}
	*address = found;
	return found;
}
