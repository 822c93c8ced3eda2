# shellcheck shell=bash disable=SC2154
# Unpacks Debian's packages for `arch`.

release=trixie
# shellcheck disable=SC2016
package_format='${Package} ${Version}\n'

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

# squash FOLDER FILE OPTION...
squash() {
    mksquashfs "$@" -quiet -no-progress -noappend -all-root -no-xattrs
}
