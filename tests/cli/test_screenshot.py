import pytest
from PIL import Image

SCREENS = ("title games options levels campaign scores lobby controls pairing ready playing "
           "paused over initials moment standings podium matches attract").split()


def shoot(kmsnake, *arguments):
    kmsnake("screenshot", "--seed", 1, "--mode", "400x300", *arguments, "shot.png")
    return Image.open(kmsnake.home / "shot.png").copy()


def test_each_screen_has_its_own_picture_and_stores_nothing(kmsnake):
    pictures = {shoot(kmsnake, "--screen", name, "--steps", 90).tobytes() for name in SCREENS}
    assert len(pictures) == len(SCREENS)
    assert not kmsnake.state_dir.exists()


@pytest.mark.parametrize("theme, ground", [("night", (0x1a, 0x1a, 0x2e)),
                                           ("paper", (0xf5, 0xf2, 0xe6))])
def test_themes_have_their_ground(kmsnake, theme, ground):
    picture = shoot(kmsnake, "--theme", theme)
    assert picture.size == (400, 300)
    assert ground in [colour for _, colour in sorted(picture.getcolors(1 << 24))[-3:]]


def test_rotation_turns_the_same_picture(kmsnake):
    upright = shoot(kmsnake, "--steps", 20)
    turned = shoot(kmsnake, "--steps", 20, "--mode", "300x400", "--rotate", 90)
    assert turned.rotate(90, expand=True).tobytes() == upright.tobytes()


def test_failures_name_their_cause(kmsnake):
    assert "there are title" in kmsnake("screenshot", "--screen", "x", "a.png", status=2).stderr
    assert "No such file" in kmsnake("screenshot", "no/such/a.png", status=1).stderr


def test_a_failed_write_changes_nothing(kmsnake):
    no_room = ["sh", "-c", 'trap "" XFSZ; ulimit -f 1; exec "$@"', "sh"]
    kmsnake.write("old.png", "old")
    (kmsnake.home / "link.png").symlink_to("old.png")
    for name in "new.png", "old.png", "link.png":
        done = kmsnake("screenshot", "--mode", "400x300", name, status=1, under=no_room)
        assert f"{name}: File too large" in done.stderr
    assert sorted(path.name for path in kmsnake.home.iterdir()) == ["link.png", "old.png"]
    assert (kmsnake.home / "old.png").read_text() == "old"


def test_a_longer_file_is_replaced_whole_and_a_device_is_written_to(kmsnake):
    old = kmsnake.write("shot.png", b"x" * 1000000)
    shoot(kmsnake)
    assert old.read_bytes().endswith(b"IEND\xaeB`\x82")
    kmsnake("screenshot", "--mode", "400x300", "/dev/null")


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_no_edge_of_a_heading_shows_around_a_notice(kmsnake, language):
    picture = shoot(kmsnake, "--screen", "options", "--mode", "1920x1080", "--language", language,
                    "--logo", "missing.png")
    bright = picture.crop((760, 0, 1160, 118)).convert("L").point(lambda value: value > 128)
    notice = bright.crop((0, 0, 1, bright.height)).getbbox()
    assert bright.getbbox()[1::2] == notice[1::2]
