"""The box's Bluetooth adapter and a gamepad, on two of btvirt's controllers. It runs in the guest.

The pad has just enough HCI, L2CAP and SDP for the real bluetoothd to find it, bond with it and take
its reports. It obeys lines in the FIFO /run/pad: `show` (the pairing button), `call` (switched on
again, it calls the box that it is bonded with), `stranger` (asks that box for a new bond), `press`.
What happens goes to its standard output.
"""

import os
import select
import socket
import struct
import sys
from pathlib import Path

BOND = Path("/var/lib/pad-bond")  # the box's address, then the link key
NAME = b"Virtual pad"
GAMEPAD_CLASS = bytes.fromhex("082500")
EVENT = b"\x04"
SDP, CONTROL, INTERRUPT = 0x01, 0x11, 0x13
# Report 1: X and Y from -127 to 127, then eight buttons.
DESCRIPTOR = bytes.fromhex("05010905a1018501" "09300931158125" "7f750895028102"
                           "0509190129081500250175019508" "8102c0")


def sequence(*parts: bytes) -> bytes:
    return struct.pack(">BH", 0x36, sum(map(len, parts))) + b"".join(parts)


def number(value: int) -> bytes:
    return struct.pack(">BH", 0x09, value)


def uuid(value: int) -> bytes:
    return struct.pack(">BH", 0x19, value)


def text(value: bytes) -> bytes:
    return bytes([0x25, len(value)]) + value


HID_RECORD = sequence(
    number(0x0000), bytes.fromhex("0a00010000"),
    number(0x0001), sequence(uuid(0x1124)),
    number(0x0004), sequence(sequence(uuid(0x0100), number(CONTROL)), sequence(uuid(0x0011))),
    number(0x0009), sequence(sequence(uuid(0x1124), number(0x0101))),
    number(0x0100), text(NAME),
    number(0x0206), sequence(sequence(b"\x08\x22", text(DESCRIPTOR))))


def new_controller() -> socket.socket:
    controller = socket.socket(socket.AF_UNIX)
    controller.connect("/tmp/bt-server-bredrle")
    return controller


def read_packet(controller: socket.socket) -> bytes:
    """An event or a frame of data, with the byte that tells which."""
    kind = controller.recv(1)
    head = controller.recv(2 if kind == EVENT else 4, socket.MSG_WAITALL)
    size = head[1] if kind == EVENT else int.from_bytes(head[2:], "little")
    return kind + head + (controller.recv(size, socket.MSG_WAITALL) if size else b"")


class Pad:
    def __init__(self) -> None:
        self.radio = new_controller()
        self.handle, self.is_caller = 0, False
        self.channels: dict[int, int] = {}  # the box's id for each; ours is 0x40 + the PSM
        self.command(0x0c24, GAMEPAD_CLASS)
        self.command(0x0c13, NAME.ljust(248, b"\0"))
        self.command(0x0c52, (b"\0" + bytes([len(NAME) + 1, 0x09]) + NAME).ljust(241, b"\0"))
        self.command(0x0c56, b"\x01")  # simple pairing

    def command(self, opcode: int, data: bytes) -> None:
        self.radio.sendall(struct.pack("<BHB", 1, opcode, len(data)) + data)

    def send(self, channel: int, data: bytes) -> None:
        self.radio.sendall(struct.pack("<BHHHH", 2, self.handle | 0x2000, len(data) + 4, len(data),
                                       channel) + data)

    def signal(self, code: int, ident: int, *fields: int) -> None:
        self.send(1, struct.pack(f"<BBH{len(fields)}H", code, ident, 2 * len(fields), *fields))

    def obey(self, order: str) -> None:
        if order == "show":
            BOND.unlink(missing_ok=True)
            self.command(0x0c1a, b"\x03")
        elif order == "press":
            for buttons in 1, 0:
                self.send(self.channels[INTERRUPT], bytes([0xa1, 1, 0, 0, buttons]))
        else:
            box = BOND.read_bytes()[:6]
            if order == "stranger":
                BOND.unlink()
            self.is_caller = True
            self.command(0x0405, box + bytes.fromhex("18cc0200000001"))

    def hear_event(self, code: int, data: bytes) -> None:
        address = data[:6]
        if code == 0x04:  # connection request
            self.is_caller = False
            self.command(0x0409, address + b"\x01")
        elif code == 0x03:  # connection complete
            self.handle = int.from_bytes(data[1:3], "little")
            if data[0]:
                print("unanswered")
            elif self.is_caller:
                self.command(0x0411, data[1:3])
        elif code == 0x17 and BOND.exists():  # link key request
            self.command(0x040b, BOND.read_bytes())
        elif code == 0x17:
            self.command(0x040c, address)
        elif code == 0x31:  # capabilities: no input or output, and wants a bond
            self.command(0x042b, address + b"\x03\x00\x04")
        elif code == 0x33:  # confirmation
            self.command(0x042c, address)
        elif code == 0x18:  # link key
            BOND.write_bytes(data[:22])
            self.command(0x0c1a, b"\x02")
            print("bonded")
        elif code == 0x06 and self.is_caller:  # authentication complete
            if data[0]:
                print("refused")
                self.command(0x0406, data[1:3] + b"\x13")
            else:
                self.command(0x0413, data[1:3] + b"\x01")
        elif code == 0x08 and self.is_caller:  # encrypted
            self.signal(0x02, 1, CONTROL, 0x40 + CONTROL)
        elif code == 0x05:
            print("disconnected")

    def hear_signal(self, code: int, ident: int, data: bytes) -> None:
        fields = struct.unpack_from(f"<{len(data) // 2}H", data)
        if code == 0x02:  # connect
            self.channels[fields[0]] = fields[1]
            self.signal(0x03, ident, 0x40 + fields[0], fields[1], 0, 0)
            self.signal(0x04, 2, fields[1], 0)
        elif code == 0x03 and fields[2] == 0:  # connected
            self.channels[fields[1] - 0x40] = fields[0]
            self.signal(0x04, 2, fields[0], 0)
        elif code == 0x04:  # configure
            self.signal(0x05, ident, self.channels[fields[0] - 0x40], 0, 0)
            if self.is_caller and fields[0] == 0x40 + CONTROL:
                self.signal(0x02, 3, INTERRUPT, 0x40 + INTERRUPT)
        elif code == 0x06:  # disconnect
            self.signal(0x07, ident, *fields)
        elif code == 0x0a:  # information: none
            self.signal(0x0b, ident, fields[0], 1)

    def answer_search(self, request: bytes) -> None:
        is_for_us = request[7:10] in (uuid(0x0100), uuid(0x1124))
        records = sequence(HID_RECORD) if is_for_us else b"\x35\x00"
        body = struct.pack(">H", len(records)) + records + b"\0"
        self.send(self.channels[SDP], b"\x07" + request[1:3] + struct.pack(">H", len(body)) + body)

    def hear(self) -> None:
        packet = read_packet(self.radio)
        if packet[:1] == EVENT:
            return self.hear_event(packet[1], packet[3:])
        frame = packet[5:]
        channel = int.from_bytes(frame[2:4], "little")
        if channel == 1:
            self.hear_signal(frame[4], frame[5], frame[8:])
        elif channel == 0x40 + SDP:
            self.answer_search(frame[4:])


def main() -> None:
    # Not btvirt's own adapter: while btvirt waits for crypto modules to load, the kernel would
    # give up on it.
    adapter, pad = new_controller(), Pad()
    pad.hear()
    kernel = os.open("/dev/vhci", os.O_RDWR)
    os.write(kernel, b"\xff\x00")
    os.read(kernel, 4)
    os.mkfifo("/run/pad")
    orders = os.open("/run/pad", os.O_RDWR)
    while True:
        ready = select.select([kernel, adapter, pad.radio, orders], [], [])[0]
        if kernel in ready:
            adapter.sendall(os.read(kernel, 4096))
        if adapter in ready:
            os.write(kernel, read_packet(adapter))
        if pad.radio in ready:
            pad.hear()
        if orders in ready:
            for line in os.read(orders, 4096).decode().splitlines():
                pad.obey(line)
        sys.stdout.flush()


if __name__ == "__main__":
    main()
