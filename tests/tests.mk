# Unit tests link against an archive of the whole program, built with the sanitizers.
# tests/unit/test_NAME.c is a test program; every other file there is a helper for them.

PYTHON ?= /usr/bin/python3
SANITIZE ?= -fsanitize=address,undefined -fno-sanitize-recover=all
UBSAN_ALONE := -fsanitize=undefined -fsanitize-undefined-trap-on-error
PYTEST = KMSNAKE=$(abspath $(BUILD))/kmsnake PYTHONPATH=$(CURDIR)/tests:$(CURDIR)/tests/rig \
	$(PYTHON) -B -m pytest -q -rfEs -p no:cacheprovider -p no_skips

UNIT_SOURCES := $(wildcard tests/unit/test_*.c)
UNIT_TESTS := $(UNIT_SOURCES:tests/unit/%.c=$(BUILD)/unit/%)
UNIT_ARCHIVED := $(filter-out src/app/main.c $(UNIT_SOURCES),$(SOURCES) $(wildcard tests/unit/*.c))
C_FILES = $(shell find src include tests -name '*.[ch]')
SCRIPTS = $(shell grep -rlE '^#( shellcheck shell=|!.*[ /](ba)?sh$$)' .ci debian src systemd tests)

CHECK_PACKAGES := $(RUN_PACKAGES) libcmocka-dev python3-pytest bash-completion gnome-nibbles \
	dbus-daemon faketime nsnake python3-pil strace tmux
GUEST_PACKAGES := $(CHECK_PACKAGES) $(DEB_PACKAGES) python3-pytest-xdist qemu-utils mmdebstrap \
	cpio kmod e2fsprogs xz-utils libelf1 openssh-client systemd
PC_GUEST_PACKAGES := $(GUEST_PACKAGES) qemu-system-x86 seabios
LINT_PACKAGES := $(BUILD_PACKAGES) libcmocka-dev clang-format clang-tidy flake8 shellcheck
ARM := arm64 armhf
GUESTS = 2

# The guest runs this host's own binaries, and building it takes root.
CAN_RUN_GUEST = $(shell grep -qx ID=debian /etc/os-release && \
	[ "$$(dpkg --print-architecture)" = amd64 ] && \
	{ [ "$$(id -u)" = 0 ] || command -v sudo >/dev/null; } && echo yes)

.PHONY: test check unit cli test-system test-arm test-arm-guest same-games lint format manual \
	preloads

# ASan cannot start under Raspberry Pi OS's preloaded libarmmem, or in a small address space.
CAN_RUN_ASAN = mkdir -p $(BUILD) && echo 'int main(void) { return 0; }' | \
	$(CC) $(SANITIZE) -x c -o $(BUILD)/asan-probe - && $(BUILD)/asan-probe

skipped = echo "SKIPPED $(1)" && [ "$(CI)" != true ]

# The guest's image is mostly waiting and one core's work, so it is built beside the checks.
test: FIRST_PART = -s $(JOBS) -O $(if $(CAN_RUN_GUEST),guest-amd64) check
test:
	@$(NEED) $(CHECK_PACKAGES) $(if $(CAN_RUN_GUEST),$(PC_GUEST_PACKAGES))
	@if $(CAN_RUN_ASAN); then $(MAKE) $(FIRST_PART); else \
		$(MAKE) $(FIRST_PART) SANITIZE='$(UBSAN_ALONE)' && \
		$(call skipped,AddressSanitizer: it cannot run here.); fi
	@if [ "$(CAN_RUN_GUEST)" ]; then $(MAKE) test-system; else \
		$(call skipped,tests/system: the guest needs Debian on amd64 and root or sudo.); fi

$(BUILD)/unit/%.o: %.c $(BUILD)/configured
	@mkdir -p $(@D)
	$(COMPILE) $(SANITIZE) -Isrc -c -o $@ $<

$(BUILD)/unit/all.a: $(UNIT_ARCHIVED:%.c=$(BUILD)/unit/%.o)
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/unit/test_%: $(BUILD)/unit/tests/unit/test_%.o $(BUILD)/unit/all.a
	$(CC) $(CFLAGS) $(SANITIZE) $(LDFLAGS) -o $@ $^ $(LIBRARY_LINKS) \
		$(shell $(PKG_CONFIG) --libs cmocka)

unit-%: $(BUILD)/unit/test_%
	$(UNIT_RUNNER) $<

unit: $(UNIT_SOURCES:tests/unit/test_%.c=unit-%)

cli: $(BUILD)/kmsnake $(BUILD)/save-score
	$(PYTEST) tests/cli

check: cli unit

guest-%:
	@tests/rig/build-image $* >/dev/null

# A guest spends part of its time waiting, so it takes three to keep two cores busy.
test-system: GUESTS = 3
test-system:
	@$(NEED) $(PC_GUEST_PACKAGES)
	@$(MAKE) -s $(JOBS) guest-amd64 all preloads deb
	$(PYTEST) -n $(GUESTS) --dist loadscope tests/system $(ARGS)

test-arm:
	@$(NEED) $(CHECK_PACKAGES) $(foreach arch,$(ARM),$(call cross_packages,$(arch))) qemu-user
	@$(MAKE) -s $(JOBS) all
	@for arch in $(ARM); do debian/tools/cross $$arch $(MAKE) -s $(JOBS) -O unit same-games \
		BUILD=$(BUILD)/arch/$$arch/test NATIVE=$(abspath $(BUILD))/kmsnake \
		SANITIZE='$(UBSAN_ALONE)' || exit; done

same-games: $(BUILD)/kmsnake
	NATIVE=$(NATIVE) $(PYTEST) tests/arm/test_same_games.py

test-arm-guest:
	@$(NEED) $(GUEST_PACKAGES) qemu-system-arm
	@$(MAKE) -s guest-arm64 deb ARCH=arm64
	@$(MAKE) -s deb ARCH=armhf
	$(PYTEST) tests/arm/test_arm64_guest.py

lint:
	@$(NEED) $(LINT_PACKAGES)
	@clang-format --dry-run -Werror $(C_FILES)
	@flake8
	@shellcheck -x $(SCRIPTS)
	@$(MAKE) $(JOBS) -k -O $(addsuffix .tidy,$(filter %.c,$(C_FILES)))

%.c.tidy:
	@clang-tidy --quiet $*.c -- $(SOURCE_FLAGS) -Isrc -fno-caret-diagnostics

format:
	clang-format -i $(C_FILES)

manual: $(BUILD)/kmsnake
	$< --help | $(PYTHON) tests/manual.py docs/kmsnake.6

# C has no JSON reader here, so test_devices reads the descriptions as lines of text.
$(BUILD)/unit/test_devices.txt: tests/tools/flatten_devices.py tests/rig/devices.json
	@mkdir -p $(@D)
	$(PYTHON) $^ >$@

unit-devices: $(BUILD)/unit/test_devices.txt

# The libraries that the guest preloads to watch and to spoil a program's ioctls.
$(BUILD)/rig/%.so: tests/rig/%.c
	@mkdir -p $(@D)
	$(COMPILE) -shared -fPIC -o $@ $<

preloads: $(BUILD)/rig/probe.so $(BUILD)/rig/faults.so
