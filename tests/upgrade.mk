# The upgrade from 1.0.0's package, which is built from this repository's history.

.PHONY: test-upgrade

test-upgrade:
	@$(NEED) $(CHECK_PACKAGES) $(GUEST_PACKAGES) qemu-system-x86 seabios git
	@$(MAKE) -s deb
	@tests/upgrade/build-old-package >/dev/null
	@tests/rig/build-image amd64 >/dev/null
	$(PYTEST) -n $(GUESTS) tests/upgrade $(ARGS)
