"""Chinese and the owner's look, in the service's sandbox, with no locale and no font cache."""
import subprocess
from pathlib import Path

import pytest
from PIL import Image

from kiosk import BOOT_CONFIG, installed_kiosk
from pictures import monitor

BOOT = "/boot/firmware"
LOOK = "language = zh_CN\ntitle = 自然博物馆\nlogo = logo.png\ntheme = museum.theme\n"


@pytest.fixture(scope="module")
def kiosk():
    with installed_kiosk() as kiosk:
        kiosk.box.write(f"{BOOT}/kmsnake.conf", BOOT_CONFIG + LOOK)
        kiosk.box.run("sysctl kernel.randomize_va_space=2")  # as on a real box, unlike the others
        yield kiosk


def test_the_service_shows_what_a_screenshot_does(kiosk, tmp_path):
    box = kiosk.box
    Image.radial_gradient("L").save(tmp_path / "logo.png")
    (tmp_path / "museum.theme").write_text(
        (Path(__file__).parents[1] / "fixtures/themes/museum.theme").read_text())
    (tmp_path / "kmsnake.conf").write_text(LOOK)
    for name in ("logo.png", "museum.theme"):
        box.install(tmp_path / name, BOOT)
    subprocess.run([kiosk.package.with_name("kmsnake"), "screenshot", "--kiosk", "--config",
                    "kmsnake.conf", "--state-dir", "state", "--screen", "title", "--mode",
                    "800x480", "wanted.png"], cwd=tmp_path, env={"HOME": tmp_path}, check=True)
    above_the_hints = (0, 0, 800, 430)
    wanted = Image.open(tmp_path / "wanted.png").convert("RGB").crop(above_the_hints)

    box.run("rm -rf /var/cache/fontconfig; systemctl start kmsnake")
    box.wait(lambda: monitor(box).crop(above_the_hints).tobytes() == wanted.tobytes())
    assert "ontconfig" not in kiosk.stderr()


def test_doctor_names_a_missing_font_and_a_bad_logo(kiosk):
    kiosk.box.run("systemctl stop kmsnake")
    assert "wqy-microhei.ttc" in kiosk.box.run("kmsnake doctor")
    kiosk.box.run(f"rm -r /usr/share/fonts/truetype/wqy; echo GIF >{BOOT}/logo.png")
    report = kiosk.box.run("kmsnake doctor --kiosk")
    assert "apt-get install fontconfig fonts-wqy-microhei" in report
    assert f"{BOOT}/logo.png: cannot be read as a PNG file" in report
