"""Chinese and the owner's look, in the service's sandbox, with no locale."""
import contextlib
import subprocess
from pathlib import Path

import pytest
from PIL import Image

from guest import Guest
from kiosk import BOOT_CONFIG, Kiosk
from pictures import monitor

BOOT = "/boot/firmware"
FONTS = "/usr/share/fonts/truetype"
SYSTEM_CACHE = "/var/cache/fontconfig"
OWN_CACHE = "/var/lib/kmsnake/.cache/fontconfig"
LOOK = "language = zh_CN\ntitle = 自然博物馆\nlogo = logo.png\ntheme = museum.theme\n"


@pytest.fixture(scope="module")
def kiosk():
    with Guest(size=(800, 480)) as box:
        box.run(f"rm -f {SYSTEM_CACHE}/*")
        kiosk = Kiosk(box, "amd64")
        kiosk.install()
        kiosk.box.write(f"{BOOT}/kmsnake.conf", BOOT_CONFIG + LOOK)
        kiosk.box.run("sysctl kernel.randomize_va_space=2")  # as on a real box, unlike the others
        yield kiosk


@pytest.fixture
def expect_title(kiosk, tmp_path):
    """Waits until the monitor shows what a screenshot of the title does, in that language."""
    Image.radial_gradient("L").save(tmp_path / "logo.png")
    (tmp_path / "museum.theme").write_text(
        (Path(__file__).parents[1] / "fixtures/themes/museum.theme").read_text())
    for name in ("logo.png", "museum.theme"):
        kiosk.box.install(tmp_path / name, BOOT)

    def expect(language, look=LOOK):
        (tmp_path / "kmsnake.conf").write_text(look)
        subprocess.run([kiosk.package.with_name("kmsnake"), "screenshot", "--kiosk", "--config",
                        "kmsnake.conf", "--state-dir", "state", "--screen", "title", "--mode",
                        "800x480", "--language", language, "wanted.png"],
                       cwd=tmp_path, env={"HOME": tmp_path}, check=True)
        above_the_hints = (0, 0, 800, 430)
        wanted = Image.open(tmp_path / "wanted.png").convert("RGB").crop(above_the_hints).tobytes()
        kiosk.box.wait(lambda: monitor(kiosk.box).crop(above_the_hints).tobytes() == wanted)

    return expect


def await_listing(kiosk):
    """The game has mapped a font cache."""
    kiosk.box.wait(lambda: ".cache-" in kiosk.box.read(f"/proc/{kiosk.show('MainPID')}/maps"))


@contextlib.contextmanager
def slow_listing(kiosk):
    """Starts the service with a fontconfig that is stuck reading its settings."""
    kiosk.box.run("mkfifo /etc/fonts/local.conf; systemctl restart kmsnake")
    try:
        yield
    finally:
        kiosk.box.run("mv /etc/fonts/local.conf /tmp; echo '<fontconfig/>' >/tmp/local.conf")


def test_the_service_shows_what_a_screenshot_does_from_the_systems_cache(kiosk, expect_title):
    """There was none before the package came, and set fontconfig's trigger off."""
    assert ".cache-" in kiosk.box.run(f"ls {SYSTEM_CACHE}")
    kiosk.restart()
    expect_title("zh_CN")
    await_listing(kiosk)
    assert not kiosk.box.run(f"ls {OWN_CACHE} 2>/dev/null", check=False)


def test_without_a_cache_it_does_not_wait_and_keeps_its_own(kiosk, expect_title):
    kiosk.box.run(f"rm -r {SYSTEM_CACHE}")
    with slow_listing(kiosk):
        expect_title("zh_CN")
    kiosk.box.wait(lambda: ".cache-" in kiosk.box.run(f"ls {OWN_CACHE}", check=False))
    assert "ontconfig" not in kiosk.stderr()


def test_the_menus_are_in_english_until_a_font_is_found(kiosk, expect_title):
    look = "language = zh_CN\n"
    kiosk.box.write(f"{BOOT}/kmsnake.conf", BOOT_CONFIG + look)
    kiosk.box.run(f"mv {FONTS}/wqy {FONTS}/elsewhere")
    try:
        with slow_listing(kiosk):
            expect_title("en", look)
        expect_title("zh_CN", look)
    finally:
        kiosk.box.run(f"mv {FONTS}/elsewhere {FONTS}/wqy")
        kiosk.box.write(f"{BOOT}/kmsnake.conf", BOOT_CONFIG + LOOK)


def test_doctor_names_a_missing_font_and_a_bad_logo(kiosk):
    kiosk.box.run("systemctl stop kmsnake")
    assert "wqy-microhei.ttc" in kiosk.box.run("kmsnake doctor")
    kiosk.box.run(f"rm -r {FONTS}/wqy; echo GIF >{BOOT}/logo.png")
    report = kiosk.box.run("kmsnake doctor --kiosk")
    assert "apt-get install fontconfig fonts-wqy-microhei" in report
    assert f"{BOOT}/logo.png: cannot be read as a PNG file" in report
