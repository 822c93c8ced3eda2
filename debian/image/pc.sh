# shellcheck shell=bash disable=SC2034,SC2154
# A USB stick in a UEFI PC. There is no driver for any other kind of disk, which keeps those safe.

arch=amd64 triplet=x86_64-linux-gnu
board_packages=(kexec-tools)
hardware_packages=(linux-image-amd64 systemd-boot-efi
    firmware-{amd-graphics,intel-graphics,iwlwifi,realtek})
hardware_options=()
# Of the wireless cards' firmware, only Bluetooth's.
firmware='amdgpu/|radeon/|i915/|xe/|intel/ibt-|rtl_bt/'

card_modules=(xhci_pci ehci_pci usb_storage uas sd_mod crc32c_generic)
# Other graphics cards are left with the firmware's framebuffer.
board_modules=(drivers/gpu/drm/{i915/i915,xe,amd/amdgpu,radeon,tiny/bochs,virtio}
    drivers/virtio/virtio_pci drivers/acpi/button 'drivers/usb/host/[ou]hci-(pci|hcd)'
    drivers/input/mouse/psmouse 'drivers/mfd/intel-lpss.*' sound/pci/hda)

take_boot_files() {
    cp tree/boot/vmlinuz-* card/boot/kernel
    install -D tree/usr/lib/systemd/boot/efi/systemd-bootx64.efi card/EFI/BOOT/BOOTX64.EFI
}

lock_keys_in() {
    mkdir "$1/sbin"
    gcc -Wall -Wextra -Os -static -s -o "$1/sbin/modprobe" "$here/lock_keys.c"
}

add_kernel_to() {
    mkdir kernel
    cp card/boot/{kernel,initrd} "$hardware/drivers.squashfs" kernel/
    checksum kernel/kernel >kernel/id
    mksquashfs kernel "$1" -keep-as-directory -quiet -no-progress -no-recovery -all-root \
        -no-xattrs -action 'uncompressed@true' >/dev/null
}

configure_boot() {
    mkdir -p card/loader/entries
    printf '%s\n' 'timeout menu-disabled' 'editor no' 'auto-entries no' 'auto-firmware no' \
        >card/loader/loader.conf
    printf '%s\n' 'linux /boot/kernel' 'initrd /boot/initrd' "options $1 usb_storage.delay_use=0" \
        >card/loader/entries/kmsnake.conf
}
