"""The cross-built package, on an arm64 kernel."""

from kiosk import installed_kiosk


def test_the_arm64_package_boots_into_the_game():
    with installed_kiosk("arm64") as kiosk:
        box = kiosk.box
        box.run("systemctl enable --no-reload kmsnake")
        kiosk.reboot()
        assert box.run("uname -m") == "aarch64\n"
        assert kiosk.play_a_game()["snakes"][0]["score"] > 0
        kiosk.expect("score-saved")
        assert kiosk.show("NRestarts") == "0"
