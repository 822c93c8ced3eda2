"""Upgrades that go wrong."""

from card import NEW_KERNEL, Computer, make_upgrade

OLD_SYSTEM = "starting the system in partition 5"
UNITS = "usr/lib/systemd/system"
# Spares the test most of the wait before a system is kept.
SOON_KEPT = {f"{UNITS}/kmsnake-started.service": ("sleep 20", "sleep 1")}


def card_with(changes, new_card, folder):
    card = new_card("pc")
    card.write("kmsnake-9.upgrade", make_upgrade(folder, changes))
    return card


def test_a_broken_file_leaves_the_old_system(new_card, switch_on, upgrade):
    card = new_card("pc")
    for broken in (upgrade[:len(upgrade) // 2], upgrade[:5000] + b"junk" + upgrade[5004:],
                   upgrade.replace(b"kmsnake-1 pc", b"kmsnake-1 pi")):
        card.write("kmsnake-9.upgrade", broken)
        with switch_on(card) as box:
            box.expect_log(f"upgrade-damaged.*{OLD_SYSTEM}")
            assert "installing" not in box.log()


def test_a_system_that_does_not_start_the_game_gives_way(new_card, tmp_path):
    card = card_with({f"{UNITS}/kmsnake.service": ("--kiosk", "--no-such-option"), **SOON_KEPT},
                     new_card, tmp_path)
    with Computer(card, cmdline="trial_seconds=15") as box:
        box.expect_log(f"partition 6.*did not start the game.*upgrade-failed.*{OLD_SYSTEM}")
        assert box.log().count("partition 6") == 1


def test_a_system_that_panics_gives_way_after_three_starts(new_card, switch_on, tmp_path):
    card = card_with({"usr/libexec/kmsnake/start": "#!/bin/sh\n"}, new_card, tmp_path)
    for _ in range(3):
        with switch_on(card) as box:
            box.expect_log("partition 6.*Kernel panic")
    with switch_on(card) as box:
        box.expect_log(f"upgrade-failed.*{OLD_SYSTEM}.*Started kmsnake.service")


def test_a_kernel_that_panics_gives_way_to_the_cards_own(new_card, switch_on, tmp_path):
    card = card_with({**NEW_KERNEL, "kernel/initrd": "junk", **SOON_KEPT}, new_card, tmp_path)
    with switch_on(card) as box:
        box.expect_log(r"(starting its kernel.*Kernel panic.*){2}the upgrade is kept \(partial\)")
    with switch_on(card) as box:
        box.expect_log("partition 6.*EXT4-fs")
        assert "installing" not in box.log() and "starting its kernel" not in box.log()

    card.mtool("mren", "::/kmsnake-9.upgrade", "::/again.upgrade")
    with switch_on(card) as box:
        box.expect_log("installing again.upgrade")
