"""Runs in the guest: answers guest.py's requests, a line of JSON each."""

import fcntl
import json
import os
import select
import struct
import subprocess
import sys
import threading
import time
from pathlib import Path

sys.modules["asyncio"] = None  # evdev does without it, and it would lengthen every boot

from evdev import AbsInfo, InputDevice, UInput, ecodes  # noqa: E402

FULL_KEYBOARD = range(ecodes.KEY_ESC, ecodes.KEY_MICMUTE + 1)
EVENT = struct.Struct("llHHi")
# By uinput request: the ioctls that begin and end it, and the size of their argument.
FEEDBACK_REQUESTS = {ecodes.UI_FF_UPLOAD: (0xC06855C8, 0x406855C9, 104),
                     ecodes.UI_FF_ERASE: (0xC00C55CA, 0x400C55CB, 12)}
UHID_CREATE2 = 11
# A game pad with X and Y from -127 to 127, a hat and twelve buttons.
HID_PAD = bytes.fromhex("05010905a101 093009311581257f750895028102 093915002507750495018142"
                        "05091901290c150025017501950c8102 c0")

devices = {}
feedback = select.epoll()


def code(name):
    return int(name) if str(name).isdigit() else ecodes.ecodes[name]


def event_type(name):
    types = {"ABS": ecodes.EV_ABS, "REL": ecodes.EV_REL, "SYN": ecodes.EV_SYN}
    return types.get(str(name)[:3], ecodes.EV_KEY)


class Described(UInput):
    """A uinput device with the capabilities of a description."""

    def __init__(self, spec):
        keys = [key for name in spec["keys"]
                for key in (FULL_KEYBOARD if name == "FULL_KEYBOARD" else [code(name)])]
        axes = [(code(name), AbsInfo(axis.get("rest", 0), axis["min"], axis["max"],
                                     axis.get("fuzz", 0), axis.get("flat", 0), 0))
                for name, axis in spec.get("abs", {}).items()]
        events = {ecodes.EV_KEY: keys, ecodes.EV_ABS: axes,
                  ecodes.EV_REL: [code(name) for name in spec.get("rel", [])],
                  ecodes.EV_FF: [code(name) for name in spec.get("ff", [])]}
        super().__init__({kind: codes for kind, codes in events.items() if codes},
                         name=spec["name"][:79], bustype=spec["bus"], vendor=spec["vendor"],
                         product=spec["product"], version=spec["version"],
                         phys=spec.get("phys", ""),
                         input_props=[code(name) for name in spec.get("props", [])])
        self.rumbles = 0
        if spec.get("ff"):
            feedback.register(self.fd, select.EPOLLIN)

    def _find_device(self, *_):
        """The library would sleep, then open every node to find one that nothing here reads."""

    def answer_feedback(self):
        _, _, kind, request, value = EVENT.unpack(os.read(self.fd, EVENT.size))
        if kind == ecodes.EV_UINPUT:
            begin, end, size = FEEDBACK_REQUESTS[request]
            argument = bytearray(struct.pack("I", value).ljust(size, b"\0"))
            fcntl.ioctl(self.fd, begin, argument)
            fcntl.ioctl(self.fd, end, argument)
        elif kind == ecodes.EV_FF and request < ecodes.FF_GAIN and value:
            self.rumbles += 1


class HidPad(InputDevice):
    """uinput cannot set `uniq`, so a pad that has one is made through uhid."""

    def __init__(self, spec):
        self.uhid = open("/dev/uhid", "r+b", buffering=0)
        names = (spec.get(key, "").encode() for key in ("name", "phys", "uniq"))
        self.uhid.write(struct.pack("=I128s64s64sHHIIII4096s", UHID_CREATE2, *names, len(HID_PAD),
                                    spec["bus"], 0, 0, spec["version"], 0, HID_PAD))
        while not (nodes := [node for node in Path("/sys/class/input").glob("event*")
                             if (node / "device/uniq").read_text().strip() == spec["uniq"]
                             and Path("/dev/input", node.name).exists()]):
            time.sleep(0.05)
        super().__init__(f"/dev/input/{nodes[0].name}")

    def close(self):
        super().close()
        self.uhid.close()


def serve_feedback():
    """A program that uploads an effect blocks until it is answered, so this has a thread."""
    while True:
        ready = dict(feedback.poll())
        for device in list(devices.values()):
            if device.fd in ready:
                try:
                    device.answer_feedback()
                except OSError:
                    pass  # unplugged meanwhile


def run(command):
    done = subprocess.run(["bash", "-c", command], stdin=subprocess.DEVNULL, text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace")
    return done.returncode, done.stdout


def read(path, offset):
    try:
        with open(path, "rb") as file:
            file.seek(offset)
            return file.read().decode(errors="surrogateescape")
    except FileNotFoundError:
        return ""


def write(path, text, mode):
    """Makes a new file, as a script that is running must not change."""
    file = Path(path)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.unlink(missing_ok=True)
    file.write_bytes(text.encode())
    file.chmod(mode)


def plug(handle, spec):
    devices[handle] = HidPad(spec) if "uniq" in spec else Described(spec)


def unplug(handle):
    devices.pop(handle).close()


def unplug_all():
    for handle in list(devices):
        unplug(handle)


def emit(handle, reports, gap):
    for report in reports:
        os.write(devices[handle].fd, b"".join(EVENT.pack(0, 0, event_type(name), code(name), value)
                                              for name, value in [*report, ("SYN_REPORT", 0)]))
        time.sleep(gap)


def rumbles(handle):
    return devices[handle].rumbles


def boot_time():
    return time.time() - time.monotonic()


CALLS = {call.__name__: call for call in (run, read, write, plug, unplug, unplug_all, emit, rumbles,
                                          time.monotonic, boot_time)}


def serve(port):
    port.write(b'{"result": "ready"}\n')
    for line in open(port.fileno(), "rb", closefd=False):
        call, *args = json.loads(line)
        try:
            reply = {"result": CALLS[call](*args)}
        except Exception as error:
            reply = {"error": repr(error)}
        data = json.dumps(reply).encode() + b"\n"
        while data:
            data = data[port.write(data):]


threading.Thread(target=serve_feedback, daemon=True).start()
while not (ports := list(Path("/dev").glob("vport*p1"))):
    time.sleep(0.05)
serve(open(ports[0], "r+b", buffering=0))
