"""Working a touchscreen, in fractions of the upright picture."""

from guest import DEVICES, Guest


class Finger:
    spec = DEVICES["rpi-7in-kms"]

    def __init__(self, box: Guest, rotation: int = 0):
        self.box, self.rotation = box, rotation

    def at(self, x: float, y: float) -> list:
        for _ in range(self.rotation // 90):
            x, y = 1 - y, x
        return [[f"ABS_{kind}{axis}", round(fraction * self.spec["abs"][f"ABS_{axis}"]["max"])]
                for kind in ("MT_POSITION_", "") for axis, fraction in (("X", x), ("Y", y))]

    def stroke(self, first: tuple, *rest: tuple) -> None:
        self.box.emit(self.spec["id"], [
            [["ABS_MT_TRACKING_ID", 1], ["BTN_TOUCH", 1], *self.at(*first)],
            *(self.at(*point) for point in rest),
            [["ABS_MT_TRACKING_ID", -1], ["BTN_TOUCH", 0]]], gap=0.01)
