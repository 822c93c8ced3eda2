"""The game in a guest, followed through its trace."""

import functools
import json

TRACE = "/tmp/trace"


class Trace:
    def __init__(self, box, path=TRACE):
        self.box, self.path = box, path
        self.forget()

    def forget(self):
        """Starts again, for a file that has been replaced."""
        self._events, self._offset, self._awaited = [], 0, 0

    def events(self, event=None, /, **fields):
        """Every event so far, or those of one kind with these fields."""
        text = self.box.read(self.path, self._offset)
        whole_lines = text[:text.rfind("\n") + 1].encode()
        self._offset += len(whole_lines)
        self._events += map(json.loads, whole_lines.splitlines())
        return [found for found in self._events if self._matches(found, event, fields)]

    @staticmethod
    def _matches(found, event, fields):
        return event in (None, found["event"]) and fields.items() <= found.items()

    def mark(self):
        """Has `expect` look only at what happens from now on."""
        self._awaited = len(self.events())

    def expect(self, event, /, where=lambda found: True, seconds=60, **fields):
        """Waits for such an event, later than the last one expected, and returns it."""
        def search():
            for index, found in enumerate(self.events()[self._awaited:], self._awaited):
                if self._matches(found, event, fields) and where(found):
                    self._awaited = index + 1
                    return found
        try:
            return self.box.wait(search, seconds)
        except TimeoutError:
            raise AssertionError(f"no {event} {fields}; the trace ends {self._events[-8:]}; "
                                 f"stderr: {self.stderr()}") from None

    def screen(self):
        """The name of the current screen."""
        return self.events("screen")[-1]["name"]

    def stderr(self):
        return self.box.read("/tmp/stderr")


def doctor(box, options="", user="pi"):
    return box.run(f"runuser -l {user} -c 'kmsnake doctor {options}'")


def end_typed_command(box):
    """Ends the game, if there is one, and waits until the shell is free again."""
    box.run("pkill -x kmsnake; while pgrep -x 'go|kmsnake'; do sleep 0.1; done")


class Game(Trace):
    """Types `PREFIX kmsnake OPTIONS` at the shell on the active VT, and waits for its first screen.

    `prefix` is for the likes of "sudo" or "LD_PRELOAD=...".
    """

    def __init__(self, box, options="", prefix="", wait=True):
        super().__init__(box)
        box.run(f"rm -f {TRACE} /tmp/stderr /tmp/status")
        box.type_command(f"trap : INT; {prefix} kmsnake {options} --trace {TRACE} 2>/tmp/stderr\n"
                         "echo $? >/tmp/status")
        if wait:
            self.expect("screen")
            self._awaited = 0

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    @functools.cached_property
    def pid(self):
        return int(self.box.run("pgrep -nx kmsnake"))

    def running(self):
        return not self.box.read("/tmp/status")

    def wait_exit(self):
        """Waits until the game has ended; returns its exit status as the shell gives it."""
        return int(self.box.wait(lambda: self.box.read("/tmp/status")))

    def stop(self, signal="TERM"):
        self.box.run(f"pkill -{signal} -x kmsnake", check=False)
        return self.wait_exit()
