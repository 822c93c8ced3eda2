# shellcheck shell=bash disable=SC2034,SC2154
# Raspberry Pi 3, Zero 2 W, 4, 400 and 5. Only the kernel in backports drives the Pi 5's USB.

arch=arm64
hardware_packages=(linux-image-arm64 raspi-firmware bluez-firmware)
hardware_options=(--aptopt="APT::Default-Release \"$release-backports\"")

# What it takes to read the SD card of each model, and to restart.
card_modules=(fixed gpio_regulator gpio_brcmstb pinctrl_brcmstb_bcm2712 bcm2835 sdhci_iproc
    sdhci_brcmstb bcm2835_wdt squashfs vfat nls_cp437 nls_ascii)
board_modules=(drivers/gpu/drm/vc4 sound/soc/codecs/snd-soc-hdmi-codec
    'drivers/usb/(dwc2|dwc3/dwc3|host/xhci-(pci|plat).*|phy/phy-generic|misc/onboard_usb_dev)'
    'drivers/.*/(.*[-_])?(bcm2835|bcm2711|bcm2712|raspberrypi|rp1)([-_](rng|thermal|mip|cpufreq|pci|hwmon))?'
    'drivers/.*/(iproc-rng200|leds-gpio|cpufreq-dt|i2c-mux-pinctrl|nvmem-rmem|vchiq|snd-bcm2835)')

take_boot_files() {
    gzip <"$modules/vmlinuz" >card/boot/kernel
    cp "$modules"/dtb/broadcom/bcm{2837-rpi-{3,zero},2711-rpi-4,2712}-*.dtb \
        "$modules"/dtb/broadcom/bcm2711-rpi-400.dtb card/
    cp tree/usr/lib/raspi-firmware/{bootcode.bin,start{,4}.elf,fixup{,4}.dat} card/
    rm drivers/lib/firmware/brcm/brcmfmac*
}

configure_boot() {
    cp "$here/card/config.txt" card/
    echo "$1" >card/cmdline.txt
}
