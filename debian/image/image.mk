# The card's image. The top Makefile includes this.

BOARD ?= pi
BOARD_ARCH_pi := arm64
BOARD_ARCH_pc := amd64
IMAGE = $(BUILD)/kmsnake-$(VERSION)-$(BOARD)
IMAGE_PACKAGES := mmdebstrap debian-archive-keyring genimage dosfstools mtools e2fsprogs \
	squashfs-tools device-tree-compiler kmod systemd udev cpio xz-utils zstd

.PHONY: image

image:
	$(if $(BOARD_ARCH_$(BOARD)),,$(error BOARD must be pi or pc))
	@$(NEED) $(IMAGE_PACKAGES)
	@$(MAKE) -s deb ARCH=$(BOARD_ARCH_$(BOARD))
	@echo "Building $(IMAGE).img.xz and $(IMAGE).upgrade"
	@debian/image/build $(BOARD) $(BUILD)/kmsnake_$(VERSION)_$(BOARD_ARCH_$(BOARD)).deb $(IMAGE)
