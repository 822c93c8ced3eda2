VERSION := $(shell sed -n '1s/.*(\(.*\)).*/\1/p' debian/changelog)

BUILD ?= build
CFLAGS ?= -O2 -g
# For the program alone: each unit test is linked too, which this would slow.
LTO ?= -flto=auto
CC_FOR_BUILD ?= cc
PKG_CONFIG ?= pkg-config
FONT ?= /usr/share/fonts/truetype/quicksand/Quicksand-Bold.ttf

# Some give only their headers, and are loaded when first called: see include/base/library.h.
LIBRARIES := libdrm libevdev libudev libsystemd freetype2 alsa libpng ncursesw fontconfig fribidi
WERROR ?= -Werror
WARNINGS := -Wall -Wextra $(WERROR)
# Expanded late and once, so that a target can install the libraries before anything asks for them.
LIBRARY_FLAGS = $(eval LIBRARY_FLAGS := $(patsubst -I%,-isystem %,$(filter -I%, \
	$(shell $(PKG_CONFIG) --cflags $(LIBRARIES)))))$(LIBRARY_FLAGS)
LIBRARY_LINKS = -Wl,--as-needed $(shell $(PKG_CONFIG) --libs $(LIBRARIES)) -lm
SOURCE_FLAGS = -std=gnu11 -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -D_TIME_BITS=64 -Iinclude \
	$(LIBRARY_FLAGS) -DVERSION='"$(VERSION)"' -DPACKED_FONT='"$(BUILD)/font"' \
	-DCATALOGUES='"$(BUILD)/po"'
COMPILED_IN = $(VERSION) $(FONT)
COMPILE = $(CC) $(SOURCE_FLAGS) $(WARNINGS) -MMD -MP $(CPPFLAGS) $(CFLAGS)

SOURCES := $(sort $(shell find src -name '*.c' -not -path '*/tools/*'))
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o)
LEVELS := $(wildcard src/game/levels/*.level src/game/levels/former/*.level)

# Only run, test, lint, deb, kiosk and their like install anything, and they do it through NEED.
NEED := debian/tools/need
BUILD_PACKAGES := gcc libc6-dev $(shell sed -n '/^Build-Depends/,/^$$/s/^ \([^,]*\).*/\1/p' \
	debian/control)
RUN_PACKAGES := $(BUILD_PACKAGES) fontconfig fonts-wqy-microhei
JOBS = $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc))
MAKEFLAGS += --no-print-directory

.PHONY: all run clean FORCE
.DELETE_ON_ERROR:
.SECONDARY:

all: $(BUILD)/kmsnake

$(BUILD)/kmsnake: $(OBJECTS)
	$(CC) $(CFLAGS) $(LTO) $(LDFLAGS) -o $@ $^ $(LIBRARY_LINKS)

# A newer compiler's new warning must not keep anyone from playing.
run:
	@$(NEED) $(RUN_PACKAGES)
	@$(MAKE) -s $(JOBS) all WERROR=
	$(BUILD)/kmsnake $(ARGS)

# Says what is missing before the compiler would, and changes when what is compiled in does.
$(BUILD)/configured: FORCE
	@if ! command -v $(firstword $(CC)) >/dev/null; then missing="$(CC)"; fi; \
	for library in $(LIBRARIES); do \
		$(PKG_CONFIG) --exists $$library 2>/dev/null || missing="$$missing $$library"; done; \
	command -v msgfmt >/dev/null || missing="$$missing msgfmt"; \
	test -r $(FONT) || missing="$$missing $(FONT)"; \
	if [ -n "$$missing" ]; then \
		echo "Missing:" $$missing; packages=$$($(NEED) --check $(BUILD_PACKAGES)); \
		test -z "$$packages" || echo "Use 'make run', or: sudo apt-get install $$packages"; \
		exit 1; fi >&2
	@mkdir -p $(@D)
	@echo '$(COMPILED_IN)' | cmp -s - $@ || echo '$(COMPILED_IN)' >$@

$(BUILD)/src/%.o: src/%.c $(BUILD)/configured
	@mkdir -p $(@D)
	$(COMPILE) $(LTO) -Wconversion -c -o $@ $<

# These do little in a frame, so they are built small, which saves memory.
$(BUILD)/src/ui/%.o $(BUILD)/src/store/%.o $(BUILD)/src/app/%.o $(BUILD)/src/platform/%.o: \
	private override CFLAGS := $(CFLAGS:-O2=-Os)

$(BUILD)/src/game/builtin.o $(BUILD)/unit/src/game/builtin.o: $(LEVELS)
$(addsuffix /src/gfx/font.o,$(BUILD) $(BUILD)/unit $(BUILD)/fuzz): $(BUILD)/font

$(BUILD)/font: $(BUILD)/pack-font $(FONT)
	$< $(FONT) >$@

# It runs here, also when the game is built for another machine.
$(BUILD)/pack-font: src/gfx/tools/pack_font.c src/gfx/face.c src/gfx/outline.h \
		$(addprefix src/base/,library.c log.c text.c util.c) $(BUILD)/configured
	$(CC_FOR_BUILD) -std=gnu11 -D_GNU_SOURCE -Iinclude $(WARNINGS) \
		$$(pkg-config --cflags freetype2) -o $@ $(filter %.c,$^)

clean:
	rm -rf $(BUILD)

include src/po/po.mk debian/package.mk debian/image/image.mk $(wildcard tests/*.mk)
-include $(shell find $(BUILD) -path $(BUILD)/arch -prune -o -name '*.d' -print 2>/dev/null)
