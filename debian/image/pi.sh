# shellcheck shell=bash disable=SC2034,SC2154
# Raspberry Pi 3, Zero 2 W, 4, 400 and 5. Only the kernel in backports drives the Pi 5's USB.

arch=arm64 triplet=aarch64-linux-gnu
hardware_packages=(linux-image-arm64 raspi-firmware bluez-firmware)
hardware_options=(--aptopt="APT::Default-Release \"$release-backports\"")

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

take_boot_files() {
    gzip <"$modules/vmlinuz" >card/boot/kernel
    cp "$modules"/dtb/broadcom/bcm{2837-rpi-{3,zero},2711-rpi-4,2712}-*.dtb \
        "$modules"/dtb/broadcom/bcm2711-rpi-400.dtb card/
    cp card/bcm2837-rpi-zero-2{-w,}.dtb # start.elf knows both names
    cp tree/usr/lib/raspi-firmware/{bootcode.bin,start{,4}.elf,fixup{,4}.dat} card/
    make_d0_overlay
    # For the tests: the driver of every device, kept or not.
    grep '^alias of:' "$modules/modules.alias" >drivers/lib/all-aliases
    rm drivers/lib/firmware/brcm/brcmfmac*
}

configure_boot() {
    cp "$here/card/config.txt" card/
    echo "$1 nr_cpus=4" >card/cmdline.txt # see use_cores in init
}
