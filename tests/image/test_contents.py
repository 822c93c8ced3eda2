"""What is on each card, and whether that would start each model of Pi, which no emulator shows."""

import functools
import gzip
import re
from pathlib import Path

import pytest

from card import DRIVERS, built, run

BOARDS = ["pi", "pc"]
# The names that the firmware looks for, by Raspberry Pi's manual of config.txt.
OLDER, NEWER = ["bootcode.bin", "start.elf", "fixup.dat"], ["start4.elf", "fixup4.dat"]
USB_ADAPTER = "rtl_bt/rtl8761bu_fw.bin"
MODELS = {  # device tree: the boot firmware, and the Bluetooth chip's
    "bcm2837-rpi-3-b": (OLDER, "brcm/BCM43430A1.hcd"),
    "bcm2837-rpi-3-a-plus": (OLDER, "brcm/BCM4345C0.hcd"),
    "bcm2837-rpi-3-b-plus": (OLDER, "brcm/BCM4345C0.hcd"),
    "bcm2837-rpi-zero-2-w": (OLDER, "brcm/BCM43430B0.hcd"),
    "bcm2837-rpi-zero-2": (OLDER, "brcm/BCM43430A1.hcd"),
    "bcm2711-rpi-4-b": (NEWER, "brcm/BCM4345C0.hcd"),
    "bcm2711-rpi-400": (NEWER, "brcm/BCM4345C5.hcd"),
    "bcm2712-rpi-5-b": ([], USB_ADAPTER),
    "bcm2712-d-rpi-5-b": (["overlays/bcm2712d0.dtbo"], USB_ADAPTER),
}
# Networks, 3D, cameras, and buses with nothing on them.
UNUSED = {"genet", "mdio_bcm_unimac", "macb", "v3d", "pisp_be", "rp1_cfe",
          "i2c_designware_platform", "brcmfmac"}
# Needed, though no device tree leads to them.
UNNAMED = {"snd_soc_hdmi_codec", "cec", "usbhid", "evdev", "xhci_pci", "xhci_plat_hcd", "rp1_pci",
           "btusb", "uhid"}
SUPPLIES = r"(clocks|resets|dmas|power-domains|pinctrl-0|.*-supply|.*gpios?|interrupt-parent)"


@pytest.fixture(scope="module")
def drivers(written, tmp_path_factory):
    @functools.cache
    def listing(board):
        file = tmp_path_factory.mktemp("drivers") / "drivers.squashfs"
        file.write_bytes(written(board).partition(DRIVERS))
        return run("unsquashfs", "-l", file).decode().splitlines()
    return listing


def early_files(card):
    archive = run("zstd", "-dc", input=card.read("boot/initrd"))
    return run("cpio", "--quiet", "-t", input=archive).decode().splitlines()


def modules(files):
    return {Path(file).stem.replace("-", "_") for file in files if file.endswith(".ko")}


@pytest.mark.parametrize("board, limit", [("pi", 120e6), ("pc", 200e6)])
def test_the_download_is_small(board, limit):
    assert built(board, "img.xz").stat().st_size <= limit


@pytest.mark.parametrize("board", BOARDS)
def test_the_first_partition_is_for_the_owner(written, board):
    card = written(board)
    names = card.names()
    assert {"README.txt", "kmsnake-levels/", "kmsnake-import/", "licences/GPL-2.txt"} <= set(names)
    assert b"\r\n#volume = 70\r\n" in card.read("kmsnake.conf")
    assert not re.search(b"^[a-z]", card.read("kmsnake.conf"), re.M)
    packages = [line.split()[0] for line in card.read("packages.txt").decode().splitlines()]
    assert {"kmsnake", "systemd"} <= set(packages)
    assert [name for name in packages if f"licences/{name}.txt" not in names] == []


@pytest.mark.parametrize("board", BOARDS)
def test_there_is_no_login_and_no_network(drivers, board):
    system = run("unsquashfs", "-l", built(board, "upgrade")).decode()
    assert "/usr/bin/kmsnake\n" in system
    assert not re.findall(r".*(?:getty|rescue|emergency|debug-shell|network).*\.service|"
                          r".*/(?:sshd|login|agetty)\n|.*root/etc/shadow", system)
    assert not [file for file in drivers(board) if "/drivers/net/" in file]


def test_the_pc_has_no_driver_for_its_own_disks(written, drivers):
    files = drivers("pc") + early_files(written("pc"))
    assert "usb_storage" in modules(files)
    assert not modules(files) & {"libata", "nvme_core", "mmc_block", "virtio_blk", "efivarfs"}


def test_the_pis_firmware_finds_the_kernel(written):
    card = written("pi")
    config = card.read("config.txt").decode()
    kernel = gzip.decompress(card.read(re.search("^kernel=(.*)", config, re.M)[1]))
    assert kernel[56:60] == b"ARMd"
    assert card.read(re.search(r"^initramfs (\S+) followkernel$", config, re.M)[1])
    for_every_model = set(config.split("[")[0].split())
    # As Debian's raspi-firmware writes them.
    assert {"arm_64bit=1", "upstream_kernel=1", "enable_uart=1"} <= for_every_model
    assert card.read("cmdline.txt").count(b"\n") == 1


def test_a_pis_upgrade_brings_no_kernel():
    """kexec, which would start it, hangs on a Pi 4 or 5."""
    system = run("unsquashfs", "-l", built("pi", "upgrade")).decode()
    assert "root/kernel" not in system and "sbin/kexec" not in system


def nodes(tree):
    """A device tree as {path: {property: text}}."""
    found, path = {}, []
    for line in map(str.strip, run("dtc", "-q", "-I", "dtb", input=tree).decode().splitlines()):
        if line.endswith("{"):
            path.append(line.split()[0].strip("/"))
            found["/".join(path)] = {}
        elif line == "};":
            path.pop()
        elif line and path:
            name, _, value = line.rstrip(";").partition(" = ")
            found["/".join(path)][name] = value
    return found


@pytest.fixture(scope="module")
def modules_for(written, tmp_path_factory):
    """Gives a node's drivers, among all those of Debian's kernel."""
    file = tmp_path_factory.mktemp("aliases") / "drivers.squashfs"
    file.write_bytes(written("pi").partition(DRIVERS))
    aliases = re.findall(r"^alias of:N\*T\*C(\S+) (\S+)",
                         run("unsquashfs", "-cat", file, "all-aliases").decode(), re.M)

    def find(node):
        names = re.split(r'\\0|", "', node.get("compatible", "").strip('"'))
        return {module for compatible, module in aliases if compatible in names}
    return find


def with_suppliers(tree, path, found):
    """Adds the node, those above it, and those that give it power, clocks, pins and the like."""
    if path in found:
        return found
    found.add(path)
    handles = {node["phandle"].strip("<>"): at for at, node in tree.items() if "phandle" in node}
    for name, value in tree[path].items():
        if re.fullmatch(SUPPLIES, name):
            with_suppliers(tree, handles[value.strip("<>").split()[0]], found)
    return with_suppliers(tree, path.rpartition("/")[0], found)


@pytest.mark.parametrize("model", MODELS)
def test_each_pi_has_its_firmware_and_drivers(written, drivers, modules_for, model):
    card, (boot_files, bluetooth) = written("pi"), MODELS[model]
    assert set(boot_files) <= set(card.names())
    assert f"squashfs-root/firmware/{bluetooth}" in drivers("pi")
    tree = nodes(card.read(f"{model}.dtb"))
    off = [path for path, node in tree.items() if node.get("status") == '"disabled"']
    tree_on = {path: node for path, node in tree.items()
               if not any(f"{path}/".startswith(f"{above}/") for above in off)}
    early = modules(early_files(card))
    wanted = set().union(*map(modules_for, tree_on.values()))
    assert {"vc4", "hci_uart"} <= wanted
    assert wanted - UNUSED - early - modules(drivers("pi")) == set()
    assert UNNAMED <= modules(drivers("pi"))
    assert [path for path, node in tree_on.items() if "local-bd-address" in node]

    # The other slot, where there is one, holds the wireless chip.
    slots = [path for path, node in tree_on.items()
             if re.search("/mmc@[0-9a-f]+$", path) and "non-removable" not in node]
    assert len(slots) == 1
    needed = set().union(*(modules_for(tree[at]) for at in with_suppliers(tree, slots[0], set())))
    assert needed and needed <= early

    # Two buffers at 4K, in what the tree sets aside for vc4.
    pool = next(node for path, node in tree.items() if path.endswith("/linux,cma"))
    assert int(pool["size"].strip("<>").split()[-1], 16) >= 2 * 3840 * 2160 * 4


def test_the_overlay_turns_the_pi_5s_tree_into_that_of_its_later_chip(written, tmp_path):
    card = written("pi")
    for name in "bcm2712-rpi-5-b.dtb", "overlays/bcm2712d0.dtbo":
        (tmp_path / Path(name).name).write_bytes(card.read(name))
    run("fdtoverlay", "-i", "bcm2712-rpi-5-b.dtb", "-o", "out", "bcm2712d0.dtbo", cwd=tmp_path)
    trees = nodes((tmp_path / "out").read_bytes()), nodes(card.read("bcm2712-d-rpi-5-b.dtb"))
    for tree in trees:
        del tree[""]
        for node in tree.values():
            node.pop("gpio-line-names", None)
    assert trees[0] == trees[1]
