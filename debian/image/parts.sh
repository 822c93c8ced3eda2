# shellcheck shell=bash disable=SC2154
# The parts of an image that come from Debian alone, and so are cached.

release=trixie
# shellcheck disable=SC2016
package_format='${Package} ${Version}\n'

# busybox stands in for the shell and the common tools. perl-base is for the lock-down script.
system_packages=(base-files base-passwd libc-bin busybox-static perl-base systemd udev dbus polkitd
    bluez e2fsprogs tzdata libasound2t64 libdrm2 libevdev2 libfontconfig1 libfreetype6
    libncursesw6 libpng16-16t64 fonts-dejavu-core fonts-wqy-microhei)

# Debian's other units are left out, and with them every login, the network and most of the wait.
units=({basic,sysinit,local-fs,sockets,timers,shutdown,umount,final,poweroff,reboot}.target
    systemd-{poweroff,reboot,journald,udevd,udev-trigger,logind,timedated}.service
    systemd-{journald,journald-dev-log,udevd-control,udevd-kernel}.socket
    dbus.{socket,service} dbus-org.freedesktop.{login1,timedate1}.service
    {polkit,bluetooth}.service bluetooth.target)
udev_rules=(50-udev-default 60-{evdev,input-id} 70-{joystick,power-switch} 71-seat 78-sound-card
    80-drivers 99-systemd)

# Folders and files under the kernel's modules. Whatever these depend on comes too.
common_modules=(fs/{ext4,fat,overlayfs,squashfs} 'fs/nls/nls_(ascii|cp437|utf8)' '.*/crc32c.*'
    'crypto/(ecb|cmac|aes.*|ecdh_generic|drbg|jitterentropy_rng|sha3_generic)'
    drivers/{hid,bluetooth} drivers/input/{evdev,joystick,touchscreen/usbtouchscreen}
    drivers/input/{keyboard/gpio_keys,misc/uinput} 'drivers/media/rc/keymaps/rc-cec'
    net/bluetooth/hidp sound/usb/snd-usb-audio)

# recipe_stamp NAME...: changes with those functions and lists, and each month for Debian's fixes.
recipe_stamp() {
    { declare -f "$@" unpack squash || true; declare -p "$@" 2>/dev/null || true; date +%Y-%m; } |
        stamp
}

mirror() {
    # shellcheck disable=SC2016
    apt-get indextargets --format '$(REPO_URI)' "Label: $1" 'Identifier: Packages' | sed -n 1p
}

# unpack FOLDER 'PACKAGE...' [MMDEBSTRAP_OPTION]...: lists what it unpacked in FOLDER/packages.
unpack() {
    local debian security
    debian=$(mirror Debian) security=$(mirror Debian-Security)
    [[ -n $debian ]] || { echo "apt knows no Debian mirror: run apt-get update" >&2 && exit 1; }
    # shellcheck disable=SC2016
    {
        printf "deb %s %s main non-free-firmware\n" "$debian" $release "$debian" $release-backports
        [[ -z $security ]] || echo "deb $security $release-security main non-free-firmware"
    } | FORMAT=$package_format mmdebstrap --quiet --mode=chrootless --skip=check/chrootless \
        --variant=extract --arch="$arch" --include="$2" "${@:3}" \
        --setup-hook='for d in bin sbin lib lib64; do
            mkdir -p "$1/usr/$d"; ln -sfn usr/$d "$1/$d"; done' \
        --extract-hook='for deb in "$1"/var/cache/apt/archives/*.deb; do
            dpkg-deb -W --showformat="$FORMAT" "$deb"; done >"$1/packages"' $release "$1" -
}

# take_licences TREE LIST FOLDER
take_licences() {
    mkdir -p "$3"
    while read -r package _; do
        [[ ! -e $1/usr/share/doc/$package/copyright ]] ||
            cp "$1/usr/share/doc/$package/copyright" "$3/$package.txt"
    done <"$2"
}

squash() {
    mksquashfs "$1" "$2" -quiet -no-progress -noappend -all-root -no-xattrs -comp zstd -b 64K \
        -Xcompression-level 9
}

# keep_only FOLDER NAME...
keep_only() {
    mv "$1" "$1.all"
    mkdir "$1"
    for kept in "${@:2}"; do mv "$1.all/$kept" "$1/"; done
    rm -r "$1.all"
}

make_base() {
    cd "$1" || exit
    unpack root "${system_packages[*]}"
    mv root/packages .
    take_licences root packages licences
    for text in root/usr/share/common-licenses/*; do cp "$text" "licences/${text##*/}.txt"; done

    cd root || exit
    keep_only usr/lib/systemd/system "${units[@]}"
    keep_only usr/lib/udev/rules.d "${udev_rules[@]/%/.rules}"
    keep_only usr/lib/udev/hwdb.d {60-evdev,60-input-id,60-keyboard,70-joystick}.hwdb
    systemd-hwdb --root=. --usr update
    rm -rf var dev/* etc/{apt,dpkg,resolv.conf,systemd/system/*} usr/lib/*/{gconv,security} \
        usr/share/{doc,man,info,locale,perl5,bash-completion,zsh} usr/lib/udev/hwdb.d \
        usr/lib/systemd/{*-generators,catalog,network,user,systemd-network*} \
        usr/bin/{passwd,mount,umount,networkctl}
    mkdir -p var/lib boot/firmware drivers
    ln -s ../tmp var/tmp
    ln -s ../run var/run
    ln -s ../../drivers/{modules,firmware} usr/lib/
    for tool in sh mount umount; do ln -s busybox usr/bin/$tool; done
    ln -s bluetooth.service usr/lib/systemd/system/dbus-org.bluez.service
    ln -s ../usr/share/zoneinfo/Etc/UTC etc/localtime
    cp usr/share/base-passwd/passwd.master etc/passwd
    cp usr/share/base-passwd/group.master etc/group
    echo 'g bluetooth -' >usr/lib/sysusers.d/bluetooth.conf
    echo kmsnake >etc/hostname
    : >etc/machine-id
    printf '[Journal]\nStorage=volatile\nRuntimeMaxSize=8M\nReadKMsg=no\nAudit=\n' \
        >usr/lib/systemd/journald.conf.d/card.conf
}

# keep_modules ROOT PATTERN...: copies those modules and all that they need, decompressed.
keep_modules() {
    local to=$1/lib/modules/${modules##*/} IFS='|'
    mkdir -p "$to"
    cp "$modules"/modules.{order,builtin,builtin.modinfo} "$to"
    grep -E "^kernel/(${*:2})(/[^:]*|\.ko[.a-z]*):" "$modules/modules.dep" | tr -d : | tr ' ' '\n' |
        sort -u | (cd "$modules" && xargs cp --parents -t "$to")
    find "$to" -name '*.xz' -exec unxz {} +
    depmod -b "$1" "${modules##*/}"
}

# The board's file gives the packages, the lists of modules, and take_boot_files.
make_hardware() {
    cd "$1" || exit
    unpack tree "${hardware_packages[*]}" "${hardware_options[@]}"
    grep -E '^(linux-(image|binary|modules)-[0-9]|systemd-boot|.*firmware)' tree/packages >packages
    take_licences tree packages card/licences
    modules=$(echo "$PWD"/tree/usr/lib/modules/*)
    depmod -b tree "${modules##*/}"
    cp "$modules/modules.alias" all-modules.alias # for the tests

    local names=("${card_modules[@]//[-_]/[-_]}")
    keep_modules "$PWD/initrd" "${names[@]/#/.*/}"
    keep_modules "$PWD/drivers" "${common_modules[@]}" "${board_modules[@]}"
    mv tree/usr/lib/firmware drivers/lib/
    mkdir card/boot
    take_boot_files
    squash drivers/lib drivers.squashfs
    rm -rf tree drivers
}
