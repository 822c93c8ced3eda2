# The tests and the benchmark of the files that `make image` writes.

IMAGE_TEST_PACKAGES := python3-pytest python3-pytest-xdist python3-pil qemu-system-x86 \
	qemu-system-arm seabios ovmf

.PHONY: test-image bench-boot

test-image:
	@$(NEED) $(IMAGE_TEST_PACKAGES)
	@$(MAKE) -s image BOARD=pc
	@$(MAKE) -s image BOARD=pi
	$(PYTEST) -n $(GUESTS) --dist loadfile tests/image $(ARGS)

bench-boot:
	@$(NEED) $(IMAGE_TEST_PACKAGES)
	@$(MAKE) -s image BOARD=pc
	KMSNAKE=$(abspath $(BUILD))/kmsnake $(PYTHON) -B tests/bench/boot.py
