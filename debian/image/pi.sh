# shellcheck shell=bash disable=SC2034,SC2154
# Raspberry Pi 3, Zero 2 W, 4, 400 and 5. Only the kernel in backports drives the Pi 5's USB.

arch=arm64 triplet=aarch64-linux-gnu
board_packages=()
hardware_packages=(linux-image-arm64 raspi-firmware bluez-firmware firmware-realtek)
hardware_options=(--aptopt="APT::Default-Release \"$release-backports\"")
# Bluetooth's alone. A Pi 5 needs a USB adapter, as Debian has no driver for its own chip's port.
firmware='brcm/BCM|rtl_bt/'

# What it takes to read the SD card of each model, and to restart.
card_modules=(fixed gpio_regulator gpio_brcmstb pinctrl_brcmstb_bcm2712 bcm2835 sdhci_iproc
    sdhci_brcmstb bcm2835_wdt)
board_modules=(drivers/gpu/drm/vc4 sound/soc/codecs/snd-soc-hdmi-codec
    'drivers/usb/(dwc2|dwc3/dwc3|host/xhci-(pci|plat).*|phy/phy-generic|misc/onboard_usb_dev)'
    'drivers/.*/(.*[-_])?(bcm2835|bcm2711|bcm2712|raspberrypi|rp1)([-_](rng|thermal|mip|cpufreq|pci))?'
    'drivers/.*/(iproc-rng200|leds-gpio|cpufreq-dt|i2c-mux-pinctrl|nvmem-rmem|vchiq|snd-bcm2835)')

# A device tree as lines of PATH|PROPERTY, short of its own name and those of its pins.
properties() {
    dtc -q -O dts "$1" | awk '/ {$/ { path = ($1 == "/" ? "" : path "/" $1); next }
        /^\t*};/ { sub("/[^/]*$", "", path); next }
        path && NF && !/gpio-line-names/ { print path "|" $0 }' | sort
}

# On a Pi 5 with the later D0 chip, the firmware loads the first chip's tree and then this overlay.
# Debian has a whole tree for that chip instead.
make_d0_overlay() {
    mkdir card/overlays
    comm -13 <(properties card/bcm2712-rpi-5-b.dtb) <(properties card/bcm2712-d-rpi-5-b.dtb) |
        awk -F'|' 'BEGIN { print "/dts-v1/; /plugin/;" } { print "&{" $1 "} {" $2 "};" }' |
        dtc -q -O dtb -o card/overlays/bcm2712d0.dtbo
}

# The kernel hides a Bluetooth chip that has only its maker's default address, as some Pis' have,
# unless the tree gives another. One that has an address of its own keeps it.
give_bluetooth_an_address() {
    local node
    node=$(properties "$1" | sed -n 's/|.*"brcm,bcm43438-bt".*//p')
    fdtput -t bx "$1" "$node" local-bd-address 01 73 6d 6b 00 02
}

take_boot_files() {
    gzip <"$modules/vmlinuz" >card/boot/kernel
    cp "$modules"/dtb/broadcom/bcm{2837-rpi-{3,zero},2711-rpi-4,2712}-*.dtb \
        "$modules"/dtb/broadcom/bcm2711-rpi-400.dtb card/
    for tree in card/*.dtb; do give_bluetooth_an_address "$tree"; done
    cp card/bcm2837-rpi-zero-2{-w,}.dtb # start.elf knows both names
    cp tree/usr/lib/raspi-firmware/{bootcode.bin,start{,4}.elf,fixup{,4}.dat} card/
    make_d0_overlay
    # For the tests: the driver of every device, kept or not.
    grep '^alias of:' "$modules/modules.alias" >drivers/lib/all-aliases
}

# A Pi has no keyboard until its USB drivers are loaded.
lock_keys_in() { :; }

# A Pi keeps the card's kernel: kexec hangs on the 4 and the 5, or leaves them with no picture.
add_kernel_to() { :; }

configure_boot() {
    cp "$here/card/config.txt" card/
    echo "$1" >card/cmdline.txt
}
