# shellcheck shell=bash disable=SC2154
# The system, short of the game. It comes from Debian alone, and so is cached.

# busybox stands in for the shell and the common tools. perl-base is for the lock-down script.
system_packages=(base-files base-passwd libc-bin busybox-static perl-base systemd udev dbus polkitd
    bluez e2fsprogs tzdata libasound2t64 libdrm2 libevdev2 libfontconfig1
    libfreetype6 libfribidi0 libncursesw6 libpng16-16t64 fonts-dejavu-core fonts-wqy-microhei)

# Debian's other units are left out, and with them every login, the network and most of the wait.
units=({basic,sysinit,local-fs,sockets,timers,shutdown,umount,final,poweroff,reboot}.target
    systemd-{poweroff,reboot,journald,udevd,udev-trigger,logind,timedated}.service
    systemd-{journald,journald-dev-log,udevd-control,udevd-kernel}.socket
    dbus.{socket,service} dbus-org.freedesktop.{login1,timedate1}.service
    {polkit,bluetooth}.service bluetooth.target)
udev_rules=(50-udev-default 60-{evdev,input-id} 70-{joystick,power-switch} 71-seat 78-sound-card
    80-drivers 99-systemd)

# keep_only FOLDER NAME...
keep_only() {
    mv "$1" "$1.all"
    mkdir "$1"
    for kept in "${@:2}"; do mv "$1.all/$kept" "$1/"; done
    rm -r "$1.all"
}

make_base() {
    cd "$1" || exit
    unpack root "${system_packages[*]} ${board_packages[*]}"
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
        usr/bin/{passwd,mount,umount,networkctl} usr/lib/sysusers.d/systemd-network.conf \
        usr/share/dbus-1/*/org.freedesktop.network1.*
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
    printf '[Journal]\nStorage=volatile\nRuntimeMaxUse=8M\nReadKMsg=no\nAudit=\n' \
        >usr/lib/systemd/journald.conf.d/card.conf
}
