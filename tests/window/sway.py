"""A throwaway Wayland compositor, for the scales that X11 does not have."""
import contextlib
import os
import subprocess
import tempfile
import time
from pathlib import Path

# The first GTK that can draw at such a scale.
AVAILABLE = subprocess.run(["pkg-config", "--atleast-version=4.12", "gtk4"]).returncode == 0
WHY_NOT = "fractional scales need GTK 4.12"


class Sway:
    def __init__(self, socket):
        self.socket = socket

    def tell(self, *command):
        return subprocess.run(["swaymsg", "--socket", self.socket, *map(str, command)],
                              capture_output=True, text=True)


@contextlib.contextmanager
def running(width, height, scale, backend):
    """The backend is "headless", or "x11" for one that has a window on the X server, and so takes
    its keys and pointer from there. The result's env is for a program that is to use it."""
    run = Path(os.environ["XDG_RUNTIME_DIR"])
    with tempfile.NamedTemporaryFile("w") as config:
        print("xwayland disable", "swaybg_command -", "default_border none",
              f"output * resolution {width}x{height} scale {scale}",
              "for_window [all] floating enable", sep="\n", file=config, flush=True)
        env = {"WLR_BACKENDS": backend, "WLR_RENDERER": "pixman", "WLR_LIBINPUT_NO_DEVICES": "1",
               "SWAYSOCK": str(run / "sway.sock")}
        with subprocess.Popen(["sway", "--config", config.name], env=os.environ | env,
                              stderr=subprocess.DEVNULL) as process:
            try:
                sway = Sway(env["SWAYSOCK"])
                while sway.tell("-t", "get_outputs").returncode != 0:
                    assert process.poll() is None, "sway did not start"
                    time.sleep(0.05)
                display, = run.glob("wayland-?")
                sway.env = {"WAYLAND_DISPLAY": display.name, "GDK_BACKEND": "wayland"}
                yield sway
            finally:
                process.terminate()
