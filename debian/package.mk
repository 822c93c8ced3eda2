# Installing, and the Debian package. The top Makefile includes this.

PREFIX ?= /usr/local
UNITDIR ?= $(PREFIX)/lib/systemd/system
UDEVDIR = $(UNITDIR:%/systemd/system=%)/udev/rules.d
# Debian 12's polkit reads nothing in /usr/local.
POLKITDIR = $(if $(filter /usr/local,$(PREFIX)),/etc,$(PREFIX)/share)/polkit-1/rules.d

NATIVE_ARCH = $(shell dpkg --print-architecture)
ARCH ?= $(NATIVE_ARCH)
DEB = $(BUILD)/kmsnake_$(VERSION)_$(ARCH).deb
DEB_TREE = $(BUILD)/arch/$(ARCH)/kmsnake
DEB_PACKAGES := $(BUILD_PACKAGES) build-essential debhelper
DEB_SOURCES := Makefile debian docs include src systemd
IS_CROSS = $(filter-out $(NATIVE_ARCH),$(ARCH))

TRIPLET_arm64 := aarch64-linux-gnu
TRIPLET_armhf := arm-linux-gnueabihf
cross_packages = dpkg-dev mmdebstrap \
	$(if $(filter-out $(NATIVE_ARCH),$(1)),gcc-$(TRIPLET_$(1)) libc6-dev-$(1)-cross)

# SOURCE:DESTINATION
DATA_FILES = \
	$(BUILD)/kmsnake.service:$(UNITDIR)/kmsnake.service \
	$(BUILD)/kmsnake-lockdown.service:$(UNITDIR)/kmsnake-lockdown.service \
	systemd/kmsnake.sysusers:$(PREFIX)/lib/sysusers.d/kmsnake.conf \
	systemd/kmsnake.tmpfiles:$(PREFIX)/lib/tmpfiles.d/kmsnake.conf \
	systemd/kmsnake.rules:$(UDEVDIR)/71-kmsnake.rules \
	systemd/kmsnake.polkit:$(POLKITDIR)/60-kmsnake.rules \
	systemd/kmsnake.conf:$(PREFIX)/share/kmsnake/kmsnake.conf \
	docs/kmsnake.6:$(PREFIX)/share/man/man6/kmsnake.6 \
	src/app/completion.bash:$(PREFIX)/share/bash-completion/completions/kmsnake
PROGRAM_FILES = \
	$(BUILD)/kmsnake:$(PREFIX)/bin/kmsnake \
	systemd/lockdown:$(PREFIX)/libexec/kmsnake/lockdown
CONFIG_FILE = $(DESTDIR)/etc/kmsnake.conf

install_each = for pair in $(2); do \
	install -vD -m $(1) "$${pair%%:*}" "$(DESTDIR)$${pair\#*:}" || exit; done

.PHONY: install uninstall deb lint-deb kiosk

$(BUILD)/%.service: systemd/%.service.in FORCE
	@mkdir -p $(@D)
	@rm -f $@ && sed 's|@PREFIX@|$(PREFIX)|' $< >$@

# The config file is the owner's once it exists. It is optional, so an install without root
# goes without.
install: all $(BUILD)/kmsnake.service $(BUILD)/kmsnake-lockdown.service
	@$(call install_each,755,$(PROGRAM_FILES))
	@$(call install_each,644,$(DATA_FILES))
	@if [ ! -e "$(CONFIG_FILE)" ] && [ -n "$(DESTDIR)" -o -w /etc ]; then \
		install -vD -m 644 systemd/kmsnake.conf "$(CONFIG_FILE)"; fi

uninstall:
	@for pair in $(PROGRAM_FILES) $(DATA_FILES); do rm -fv "$(DESTDIR)$${pair#*:}"; done
	@for folder in "$(DESTDIR)$(PREFIX)/libexec/kmsnake" "$(DESTDIR)$(PREFIX)/share/kmsnake"; do \
		[ ! -d "$$folder" ] || rmdir --ignore-fail-on-non-empty "$$folder"; done
	@if cmp -s systemd/kmsnake.conf "$(CONFIG_FILE)"; then rm -v "$(CONFIG_FILE)"; fi

deb: $(DEB)

# Built in a copy, since debhelper writes into its tree and the folder above.
$(DEB): $(shell find $(DEB_SOURCES))
	$(if $(IS_CROSS),$(if $(TRIPLET_$(ARCH)),,$(error ARCH must be arm64, armhf or this machine's)))
	@$(NEED) $(DEB_PACKAGES) $(if $(IS_CROSS),$(call cross_packages,$(ARCH)))
	@rm -rf $(DEB_TREE) && mkdir -p $(DEB_TREE)
	@cp -r $(DEB_SOURCES) $(DEB_TREE)
	@echo "Building $(DEB)"
	@cd $(DEB_TREE) && env -u MAKEFLAGS -u BUILD -u PREFIX -u DESTDIR \
		DEB_BUILD_OPTIONS="noautodbgsym nocheck terse $$DEB_BUILD_OPTIONS" \
		$(if $(IS_CROSS),debian/tools/cross $(ARCH)) \
		dpkg-buildpackage -b -uc -a $(ARCH) $(if $(IS_CROSS),-d) >../log 2>&1 || \
		{ cat ../log >&2; exit 1; }
	@mv $(DEB_TREE)_$(VERSION)_$(ARCH).deb $(DEB)

lint-deb: deb
	@$(NEED) lintian
	lintian --fail-on error,warning $(DEB)
	@case $(ARCH) in arm*) \
		readelf -lW $(DEB_TREE)/debian/kmsnake/usr/bin/kmsnake | grep -q 'LOAD.* 0x10000$$' || \
		{ echo "$(DEB) would not load on a kernel with large pages" >&2; exit 1; }; esac

# The package goes through /tmp, as apt's unprivileged helper cannot read a private home.
kiosk: SUDO = $(if $(filter 0,$(shell id -u)),,sudo)
kiosk: deb
	@folder=$$(mktemp -d) && trap 'rm -r "$$folder"' EXIT && chmod 755 "$$folder" && \
		install -m 644 $(DEB) "$$folder" && \
		$(SUDO) apt-get install -y --reinstall --no-install-recommends \
			"$$folder/$(notdir $(DEB))" polkitd
	@report=$$($(SUDO) kmsnake doctor --kiosk); case "$$report" in *"game would use"*) ;; *) \
		printf '%s\n\n' "$$report"; \
		echo "The kiosk would have no display, so nothing has been locked."; \
		echo "To start it anyway: sudo systemctl enable --now kmsnake"; exit 1;; esac >&2
	@echo "The game now takes the screen. docs/kiosk.md says how to get back in."
	$(SUDO) systemctl enable --now kmsnake
