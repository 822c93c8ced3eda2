# The upgrade from 1.0.0's package, which is built from this repository's history.

.PHONY: test-upgrade

# The two packages come one after the other, as each build may run apt.
test-upgrade:
	@$(NEED) $(PC_GUEST_PACKAGES) git
	@$(MAKE) -s $(JOBS) guest-amd64 deb
	@tests/upgrade/build-old-package >/dev/null
	$(PYTEST) -n $(GUESTS) tests/upgrade $(ARGS)
