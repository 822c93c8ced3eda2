# shellcheck shell=bash disable=SC2154
# The kernel, its drivers and the firmware. They are cached too.

file_systems=(squashfs vfat nls_cp437 nls_ascii ext4 overlay)
# Folders and files under the kernel's modules. Whatever these depend on comes too.
common_modules=('crypto/(ecb|cmac|aes.*|ecdh_generic|drbg|jitterentropy_rng|sha3_generic)'
    'crypto/algif_(hash|skcipher)' drivers/{hid,bluetooth} net/bluetooth/hidp
    drivers/input/{evdev,joystick,touchscreen/usbtouchscreen,keyboard/gpio_keys}
    sound/usb/snd-usb-audio)

# keep_modules ROOT PATTERN...: copies those modules and all that they need, decompressed.
keep_modules() {
    local to=$1/lib/modules/${modules##*/} IFS='|'
    mkdir -p "$to"
    cp "$modules"/modules.{order,builtin,builtin.modinfo} "$to"
    grep -E "^kernel/(${*:2})(/[^:]*|\.ko[.a-z]*):" "$modules/modules.dep" | tr -d : | tr ' ' '\n' |
        sort -u | (cd "$modules" && xargs cp --parents -t "$to")
    find "$to" -name '*.xz' -exec unxz {} +
    # Checking a module's signature and types takes longer than loading it, and guards nothing
    # here: whoever can change the card can change the kernel.
    find "$to" -name '*.ko' -exec "$triplet-strip" --strip-debug -R .BTF -R .BTF.base {} +
    depmod -b "$1" "${modules##*/}"
}

make_hardware() {
    cd "$1" || exit
    unpack tree "${hardware_packages[*]}" "${hardware_options[@]}"
    grep -E '^(linux-(image|binary|modules)-[0-9]|systemd-boot|.*firmware)' tree/packages >packages
    take_licences tree packages card/licences
    modules=$(echo "$PWD"/tree/usr/lib/modules/*)
    depmod -b tree "${modules##*/}"

    local names=("${card_modules[@]}" "${file_systems[@]}" loop)
    names=("${names[@]//[-_]/[-_]}")
    keep_modules "$PWD/initrd" "${names[@]/#/.*/}"
    keep_modules "$PWD/drivers" "${common_modules[@]}" "${board_modules[@]}"
    mv tree/usr/lib/firmware drivers/lib/
    find drivers/lib/firmware -regextype egrep ! -type d \
        ! -regex ".*/firmware/($firmware).*" -delete
    mkdir card/boot
    take_boot_files
    squash drivers/lib drivers.squashfs -comp zstd -Xcompression-level 6
    rm -rf tree drivers
}
