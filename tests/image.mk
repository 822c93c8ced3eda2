# The tests and the benchmark of the files that `make image` writes.

IMAGE_TEST_PACKAGES := python3-pytest python3-pytest-xdist python3-pil qemu-system-x86 \
	qemu-system-arm seabios ovmf

.PHONY: test-image bench-boot

# All is installed first, as the two builds cannot both run apt.
test-image:
	@$(NEED) $(IMAGE_TEST_PACKAGES) $(IMAGE_PACKAGES) $(DEB_PACKAGES) $(call cross_packages,arm64)
	@$(MAKE) -s $(JOBS) image-pc image-pi
	$(PYTEST) -n $(GUESTS) --dist loadgroup tests/image $(ARGS)

image-%:
	@$(MAKE) -s image BOARD=$*

bench-boot:
	@$(NEED) $(IMAGE_TEST_PACKAGES)
	@$(MAKE) -s image BOARD=pc
	KMSNAKE=$(abspath $(BUILD))/kmsnake $(PYTHON) -B tests/bench/boot.py
