"""A TV on the guest's HDMI-CEC line, through the kernel's vivid driver."""

import json

ACTIVE_SOURCE, REQUEST_ACTIVE_SOURCE, SET_STREAM_PATH = 0x82, 0x85, 0x86
MENU_REQUEST, MENU_STATUS, GIVE_POWER_STATUS, REPORT_POWER_STATUS = 0x8D, 0x8E, 0x8F, 0x90
FEATURE_ABORT, KEY_PRESSED, KEY_RELEASED, GIVE_AUDIO_STATUS = 0x00, 0x44, 0x45, 0x71
PLAYER, EVERYONE = 4, 15

# Takes logical address 0 on vivid's input and plugs vivid's output into that. Then it logs what it
# hears, and sends what is written to its pipe. The numbers are from linux/cec.h and videodev2.h.
PROGRAM = """
import fcntl, json, os, struct, threading
S_LOG_ADDRS, TRANSMIT, RECEIVE, S_MODE = 0xC05C6104, 0xC0386105, 0xC0386106, 0x40046109
S_CTRL, HDMI_IS_CONNECTED_TO, FIRST_OUTPUT = 0xC008561C, 0xF0F071, 2
MESSAGE = struct.Struct("16xI12x16s8x")
tv = os.open("/dev/cec0", os.O_RDWR)
fcntl.ioctl(tv, S_LOG_ADDRS, struct.pack("6xBBI80x", 5, 1, 0xFFFFFFFF))
fcntl.ioctl(tv, S_MODE, struct.pack("I", 0x11))

def listen():
    while True:
        length, data = MESSAGE.unpack(fcntl.ioctl(tv, RECEIVE, bytes(MESSAGE.size)))
        print(list(data[1:length]), flush=True)

threading.Thread(target=listen, daemon=True).start()
fcntl.ioctl(os.open("/dev/video0", os.O_RDWR), S_CTRL,
            struct.pack("Ii", HDMI_IS_CONNECTED_TO, FIRST_OUTPUT))
for line in open(os.open("/run/tv.pipe", os.O_RDWR)):
    data = bytes(json.loads(line))
    fcntl.ioctl(tv, TRANSMIT, MESSAGE.pack(len(data), data))
"""


class Television:
    address_of_box = [0x10, 0x00]

    def __init__(self, box):
        self.box, self._heard, self.skipped = box, 0, []
        box.write("/run/tv.py", PROGRAM)
        box.run("modprobe vivid num_inputs=1 input_types=3 num_outputs=1 output_types=1 "
                "node_types=0x101; udevadm settle; mkfifo /run/tv.pipe; "
                "python3 /run/tv.py >/run/tv.log 2>/run/tv.errors &")

    def send(self, to, *message):
        self.box.run(f"echo '{[to, *message]}' >/run/tv.pipe")

    def broadcast(self, *message):
        self.send(EVERYONE, *message)

    def receive(self, opcode):
        """Waits for such a message and returns its operands. `skipped` has the opcodes before."""
        def search():
            for line in self.box.read("/run/tv.log").split("\n")[self._heard:-1]:
                self._heard += 1
                message = json.loads(line)
                if message[0] == opcode:
                    return message
                self.skipped.append(message[0])
        self.skipped = []
        return self.box.wait(search)[1:]

    def ask(self, *question, answer):
        self.send(PLAYER, *question)
        return self.receive(answer)

    def press_ok(self):
        self.send(PLAYER, KEY_PRESSED, 0)
        self.send(PLAYER, KEY_RELEASED)
