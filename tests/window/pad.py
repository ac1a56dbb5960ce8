"""A virtual controller in the window's process."""
import time

from home import BUILD, GEMKEEP
from window.window import WindowTest

FULL = 32767


class PadTest(WindowTest):
    def plug_in(self, *arguments):
        self.env["LD_PRELOAD"] = str(BUILD / "tests/virtual-pad.so")
        self.window = self.launch(GEMKEEP, *arguments)
        self.send("plug")
        time.sleep(1.3)
        return self.window

    def send(self, line):
        print(line, file=self.window.launcher.stdin, flush=True)
        self.window.launcher.stdout.readline()

    def tap(self, *names):
        for name in names:
            down, up = (FULL, -FULL) if "trigger" in name else (1, 0)
            self.send(f"{name} {down} {up}")
            time.sleep(0.09)

    def flick(self, axis, way):
        self.send(f"{axis} {way * FULL} 0")
        time.sleep(0.09)

    def choose(self, name, by="rightshoulder"):
        self.reach(name, by)
        self.tap("a")

    def reach(self, name, by="rightshoulder"):
        names = []
        for _ in range(45):
            names.append(self.window.focus().name)
            if names[-1].startswith(name):
                return
            self.tap(by)
        self.fail(f"{by} does not reach {name!r}, only {names}")
