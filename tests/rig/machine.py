"""One QEMU process, with its two channels: QMP, and the agent in the guest."""

import fcntl
import functools
import hashlib
import json
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
PATIENCE = 300  # seconds that the guest may take over one request
QEMU = {"amd64": ["qemu-system-x86_64"],
        "arm64": ["qemu-system-aarch64", "-M", "virt", "-cpu", "cortex-a53"]}
SERIAL = {"amd64": "ttyS0", "arm64": "ttyAMA0"}


@functools.cache
def image(arch):
    folder = subprocess.check_output([HERE / "build-image", arch], text=True)
    return Path(folder.strip()).resolve()


def wait(condition, seconds=60):
    """Returns the first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"not within {seconds} s")
        time.sleep(0.1)
    return result


class Machine:
    """It resumes from the state that was saved when such a machine first booted."""

    def __init__(self, arch, cmdline, hardware):
        self.image = image(arch)
        self.dir = Path(tempfile.mkdtemp(prefix="kmsnake-guest-"))
        self.shared = self.dir / "host"
        self.shared.mkdir()
        self.shared.chmod(0o777)
        self.qemu = None
        self._command = [
            *QEMU[arch], "-accel", "tcg", "-m", "1024", "-nodefaults", "-display", "none",
            "-kernel", self.image / "vmlinuz", "-initrd", self.image / "initrd",
            "-append", f"console={SERIAL[arch]} {cmdline}",
            "-fw_cfg", f"name=opt/agent,file={HERE}/agent.py", "-serial", "file:console.log",
            "-virtfs", "local,path=host,mount_tag=host,security_model=none", "-qmp", "unix:qmp",
            "-chardev", "socket,id=agent,path=agent", "-device", "virtio-serial",
            "-device", "virtserialport,chardev=agent", *hardware]
        try:
            self._resume(self._saved_state())
            self._connect_host()
        except BaseException:
            self.cut_power()
            raise

    def _saved_state(self):
        # The agent counts by its text and not by its path, so that checkouts share states.
        hardware = [word for word in map(str, self._command) if f"={HERE}" not in word]
        version = subprocess.check_output([self._command[0], "--version"])
        key = hashlib.sha256(repr((hardware, version, (HERE / "agent.py").read_text())).encode())
        state = self.image / key.hexdigest()[:12]
        with open(f"{state}.lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not state.with_suffix(".ram").exists():
                self._save(state)
        return state

    def _save(self, state):
        subprocess.run(["qemu-img", "create", "-q", "-f", "qcow2", "-F", "raw",
                        "-b", self.image / "root.ext4", f"{state}.qcow2"], check=True)
        self._start(f"{state}.qcow2")
        self._await_boot()
        self.run("sync")
        self.save_memory(self.dir / "ram")
        self.qmp("quit")
        self.qemu.wait()
        shutil.move(self.dir / "ram", state.with_suffix(".new")).rename(state.with_suffix(".ram"))

    def save_memory(self, file):
        """Stops the machine, and writes what `-incoming` reads."""
        self.qmp("stop")
        self.qmp("migrate-set-parameters", **{"max-bandwidth": 1 << 40})
        self.qmp("migrate", uri=f"exec:cat >'{file}.new' && mv '{file}.new' '{file}'")
        wait(lambda: self.qmp("query-migrate")["status"] == "completed")
        wait(file.exists)

    def _resume(self, state):
        self._start(f"{state}.qcow2,snapshot=on", "-incoming", f"exec:cat <'{state}.ram'")
        wait(lambda: self.qmp("query-status")["status"] != "inmigrate")
        self.qmp("cont")

    def _start(self, drive, *options):
        listeners = [self._listen("agent"), self._listen("qmp")]
        self.qemu = subprocess.Popen(
            [*self._command, "-drive", f"file={drive},format=qcow2,if=virtio", *options],
            cwd=self.dir, stdin=subprocess.DEVNULL)
        self._agent, self._qmp = map(self._accept, listeners)
        self._qmp.readline()
        self.qmp("qmp_capabilities")

    def _await_boot(self):
        self._agent.readline()
        self.run("until systemctl is-system-running --wait | grep -qx 'running\\|degraded'; "
                 "do sleep 1; done; udevadm settle")

    def _connect_host(self):
        """Comes after saving, which QEMU refuses while a 9p share is mounted."""
        self.run(f"date -s @{time.time()}; mount -t 9p -o trans=virtio,msize=512000 host /host")

    def _listen(self, name):
        (self.dir / name).unlink(missing_ok=True)
        listener = socket.socket(socket.AF_UNIX)
        listener.bind(str(self.dir / name))
        listener.listen()
        listener.settimeout(60)
        return listener

    @staticmethod
    def _accept(listener):
        with listener, listener.accept()[0] as connection:
            connection.settimeout(PATIENCE)
            return connection.makefile("rw")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.cut_power()

    def cut_power(self):
        if self.qemu:
            self.qemu.kill()
            self.qemu.wait()
        shutil.rmtree(self.dir, ignore_errors=True)

    def reboot(self, cause=None):
        """`cause` is a function that brings the reboot about, in place of systemctl."""
        if cause:
            cause()
        else:
            self.run("systemctl --no-block reboot")
        self._await_boot()
        self._connect_host()

    def reset(self):
        """As a short power cut: whatever the kernel has not written is lost."""
        self.qmp("system_reset")

    def qmp(self, command, **arguments):
        print(json.dumps({"execute": command, "arguments": arguments}), file=self._qmp, flush=True)
        while "event" in (reply := json.loads(self._qmp.readline())):
            pass
        if "error" in reply:
            raise RuntimeError(reply["error"])
        return reply["return"]

    def call(self, *request):
        print(json.dumps(request), file=self._agent, flush=True)
        reply = json.loads(self._agent.readline())
        if "error" in reply:
            raise RuntimeError(reply["error"])
        return reply["result"]

    def run(self, command, check=True):
        """Runs a bash command in the guest as root and returns its output."""
        status, output = self.call("run", command)
        if check and status:
            raise RuntimeError(f"{command!r} exited {status}: {output}")
        return output
