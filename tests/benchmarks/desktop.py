"""desktop.py BUILD PART: one of the benchmarks that need a desktop. Runs under with-desktop."""
import contextlib
import fcntl
import os
import random
import re
import select
import shutil
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from window import sway
from window.screen import sample

BUILD, HOME = Path(sys.argv[1]), Path.home()
GEMKEEP, TOOLS = BUILD / "src/gemkeep", BUILD / "tests/benchmarks"
SAME_RENDERER = {"GSK_RENDERER": "cairo", "GDK_DEBUG": "gl-disable", "GDK_DISABLE": "gl,vulkan"}
SCENES = [("labyrinth", 28), ("labyrinth", 29), ("thief", 23), ("dungeon", 11)]
MANY_SCORES = """
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000)
INSERT INTO users SELECT i, 'User ' || i, 'user ' || i, NULL, i = 500, 0 FROM n;
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000000)
INSERT INTO scores SELECT i, 'run ' || i, 1 + i % 1000,
  CASE i % 3 WHEN 0 THEN 'labyrinth' WHEN 1 THEN 'thief:normal' ELSE 'dungeon' END,
  i * 7919 % 99991, 1 + i % 15, 'fox', 1700000000 + i, i, 60000, 'lost', NULL, NULL, 0, 100, 1,
  NULL, NULL, 1, 0 FROM n;
-- Ten years of Daily Heists by the current user and nine others, and today's by everyone.
WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 3652)
INSERT INTO legs SELECT NULL, printf('leg %d %d %s', i, users.id, value), unixepoch() / 86400 - i,
  value, users.id, NULL, NULL, 'fox', 'won', 1, (i + users.id * length(value)) * 7919 % 1999, 3,
  100, 2
FROM n, users, json_each('["labyrinth", "thief", "dungeon"]')
WHERE users.id > 0 AND (i = 0 OR users.id % 100 = 0)
"""


def look():
    """At a line a little above the middle of the screen, where the menu has its pictures."""
    return sample(460, 460, 1000, 1, 20)


@contextlib.contextmanager
def running(command, **env):
    with subprocess.Popen(list(map(str, command)), env=os.environ | env, text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()


def memory_mib(process, kind="Pss"):
    rollup = Path(f"/proc/{process.pid}/smaps_rollup").read_text()
    return int(re.search(rf"^{kind}: +(\d+)", rollup, re.MULTILINE)[1]) / 1024


def cpu_percent(process, seconds=10, thread=None):
    folder = Path(f"/proc/{process.pid}")
    if thread:
        folder = next(task for task in (folder / "task").iterdir()
                      if (task / "comm").read_text().startswith(thread))

    def ticks():
        fields = (folder / "stat").read_text().rpartition(")")[2].split()
        return int(fields[11]) + int(fields[12])
    before = ticks()
    time.sleep(seconds)
    return (ticks() - before) / os.sysconf("SC_CLK_TCK") / seconds * 100


def with_music(percent):
    """The environment of a start with new settings."""
    folder = Path(tempfile.mkdtemp(dir=HOME))
    (folder / "gemkeep").mkdir()
    (folder / "gemkeep/config.ini").write_text(f"[sound]\nmusic = {percent}\n")
    return {"XDG_CONFIG_HOME": str(folder)}


def make_large_store():
    data = HOME / "large"
    env = {"XDG_DATA_HOME": str(data), "XDG_CACHE_HOME": str(data / "cache")}
    with running([GEMKEEP], **env):
        time.sleep(2)
    with contextlib.closing(sqlite3.connect(data / "gemkeep/gemkeep.db")) as db:
        db.executescript("PRAGMA cache_size = -500000;" + MANY_SCORES)
    return env


def launch(command, env):
    """The milliseconds until the window first looks as it will stay, and its memory at rest."""
    while any(look()):
        time.sleep(0.01)
    began, looks = time.monotonic(), {}
    with running([command], **env) as process:
        while time.monotonic() < began + 1:
            seen = look()
            looks.setdefault(seen, (time.monotonic() - began) * 1000)
            time.sleep(0.002)
        time.sleep(1.5)
        if command != GEMKEEP:  # others may go on animating, so their first picture counts
            seen = next(filter(any, looks))
        return looks[seen], memory_mib(process)


def start():
    cold = {"XDG_CACHE_HOME": str(HOME / "cold")}
    programs = {"an empty window": (TOOLS / "empty-window", SAME_RENDERER),
                "GNOME Nibbles": ("/usr/games/gnome-nibbles", {}),
                "Gemkeep": (GEMKEEP, {}),
                "Gemkeep, music off": (GEMKEEP, with_music(0)),
                "Gemkeep, no cache yet": (GEMKEEP, cold),
                "Gemkeep, million scores": (GEMKEEP, make_large_store())}
    rounds = []
    for seed in range(21):
        shutil.rmtree(HOME / "cold/gemkeep", ignore_errors=True)
        # A start is slowed by the end of the program before it, so they take turns at that.
        order = random.Random(seed).sample(list(programs), len(programs))
        figures = {name: launch(*programs[name]) for name in order}
        rounds.append([figures[name] for name in programs])
    medians = [[statistics.median(column) for column in zip(*runs)] for runs in zip(*rounds)]
    print(f"{'':24}   ms  × empty  × Nibbles  × Gemkeep   PSS MiB  × Nibbles")
    for name, (ms, mib) in zip(programs, medians):
        print(f"{name:24} {ms:4.0f} {ms / medians[0][0]:8.2f} {ms / medians[1][0]:10.2f} "
              f"{ms / medians[2][0]:10.2f} {mib:9.1f} {mib / medians[1][1]:10.2f}")


def time_frames(command, seconds, env):
    """The median, 99th percentile and worst in milliseconds, and the most memory."""
    with running(command, LD_PRELOAD=str(TOOLS / "frame-probe.so"), PROBE_MS=str(seconds * 1000),
                 **SAME_RENDERER, **env) as process:
        mib, end = 0, time.monotonic() + seconds + 2
        while time.monotonic() < end:
            mib = max(mib, memory_mib(process))
            time.sleep(0.05)
        ms = sorted(int(line) / 1000 for line in process.stdout)
    return ms[len(ms) // 2], ms[len(ms) * 99 // 100], ms[-1], mib


def demo(game, level):
    return [GEMKEEP, "--play", game, "--level", level, "--seed", 1, "--demo"]


def compare_frames(title, seconds, in_window=False, **env):
    """The baseline always fills the screen. It varies more than a scene does, so it is the median
    of runs before, between and after them. Each start has new settings, as they keep the size."""
    def time_baseline():
        return time_frames([TOOLS / "plain-canvas"], 4, env)[0]

    baselines, rows = [time_baseline()], []
    for game, level in SCENES:
        rows.append(time_frames(
            demo(game, level), seconds, env | {"XDG_CONFIG_HOME": tempfile.mkdtemp(dir=HOME)}
            | ({"PROBE_IN_WINDOW": "1"} if in_window else {})))
        baselines.append(time_baseline())
    plain = statistics.median(baselines)
    print(f"{title:18} median    99%  worst  most PSS  median and 99% × baseline, which is",
          f"{plain:.1f} ({min(baselines):.1f} to {max(baselines):.1f})")
    for (game, level), (median, most, worst, mib) in zip(SCENES, rows):
        print(f"{game:9} {level:2} {median:12.1f} {most:6.1f} {worst:6.1f} {mib:9.1f}",
              f"{median / plain:7.2f} {most / plain:7.2f}", flush=True)


def compare_under_wayland(width, height, scale, seconds, in_window=False):
    if not sway.AVAILABLE:
        print(f"Wayland at {scale:.0%} is left out: {sway.WHY_NOT}")
        return
    with sway.running(width, height, scale, "headless") as compositor:
        compare_frames(f"{'A window' if in_window else 'Wayland'}, {scale:.0%}", seconds, in_window,
                       **compositor.env)


def frames():
    compare_frames("X11, 100%", 45)


def scales():
    for scale in 1, 1.25, 1.5, 1.75, 2:
        compare_under_wayland(1920, 1080, scale, 15)
    compare_under_wayland(1920, 1080, 1.25, 15, in_window=True)


def large():
    compare_frames("X11, 200%", 45, GDK_SCALE="2")
    compare_under_wayland(3840, 2160, 2, 45)


def memory():
    print("The most PSS in a minute of play, in a window of the default size")
    for game, level in SCENES:
        with running(demo(game, level)) as process:
            mib = max(time.sleep(0.1) or memory_mib(process) for _ in range(600))
        print(f"{game:9} {level:2} {mib:6.1f} MiB")


def rest():
    with running([TOOLS / "empty-window"], **SAME_RENDERER) as process:
        time.sleep(2)
        print(f"an empty window          {cpu_percent(process):.1f}%")
    for name, arguments in [("the menu, music off", ""),
                            ("Labyrinth, paused", "--play labyrinth --seed 1"),
                            ("Jewel Thief, paused", "--play thief --seed 1"),
                            ("Dungeon, unfocused", "--play dungeon --seed 1")]:
        with running([GEMKEEP, *arguments.split()],
                     **with_music(60 if arguments else 0)) as process:
            time.sleep(2)
            with running([TOOLS / "empty-window"], **SAME_RENDERER) if arguments else \
                    contextlib.nullcontext():
                time.sleep(10)  # until the audio device has closed
                print(f"{name:24} {cpu_percent(process):.1f}%")


def count_underruns(command, seconds):
    """The device is a pipe that holds one buffer, read at the rate of play. When this reader is
    itself late, it starts its clock again rather than ask for two buffers at once."""
    buffer_bytes, buffer_seconds = 4096, 512 / 48000
    pipe = Path(tempfile.mkdtemp(dir=HOME)) / "speaker"
    os.mkfifo(pipe)
    # A pipe can't shrink below what it holds, so it is opened and sized before it has a writer.
    speaker = open(pipe, "r+b", 0)
    fcntl.fcntl(speaker, fcntl.F_SETPIPE_SZ, buffer_bytes)
    with speaker, running(command, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(pipe),
                          SDL_DISKAUDIODELAY="0", LD_PRELOAD=str(TOOLS / "frame-probe.so"),
                          PROBE_MS=str(seconds * 1000), **with_music(60)):
        speaker.read(buffer_bytes)
        due, underruns = time.monotonic(), 0
        for _ in range(int(seconds / buffer_seconds)):
            due = max(due, time.monotonic() - buffer_seconds / 4) + buffer_seconds
            time.sleep(max(due - time.monotonic(), 0))
            underruns += not select.select([speaker], [], [], 0)[0]
            assert select.select([speaker], [], [], 10)[0], "the game has stopped playing"
            speaker.read(buffer_bytes)
        return underruns


def music():
    with running([GEMKEEP]):  # a first start takes more memory, as it fills the picture cache
        time.sleep(3)
    print("Half a minute of each   the audio thread, % of a core   PSS MiB, with and without music")
    for name, command in [("the menu", [GEMKEEP]),
                          *((f"{game} {level}", demo(game, level)) for game, level in SCENES[1:])]:
        with running(command, **with_music(60)) as process:
            time.sleep(3)
            percent, mib = cpu_percent(process, 30, "SDLAudioP"), memory_mib(process)
        with running(command, **with_music(0)) as process:
            time.sleep(33)
            print(f"{name:24} {percent:28.1f} {mib:9.1f} {memory_mib(process):6.1f}", flush=True)
    print("Underruns in 90 s of Labyrinth from level 24, full screen:",
          count_underruns(demo("labyrinth", 24), 90))


def responses():
    def time_pages(env):
        lines = subprocess.check_output([TOOLS / "responses", "pages"], env=os.environ | env,
                                        text=True).splitlines()
        return [line.split() for line in lines]
    print("                      a million scores: median, worst ms   none: median, worst")
    for large, small in zip(time_pages(make_large_store()), time_pages({})):
        print(f"{large[0]:10} {large[1]:10} {large[2]:>24} {large[3]:>6} {small[2]:>16} "
              f"{small[3]:>6}")
    subprocess.run([TOOLS / "responses", "input"], check=True)


def stalls():
    """Each has a store of its own, which an ordinary start has made."""
    print("The main thread's turns, in ms   99%  worst  worst × healthy")
    healthy = None
    for name, begin, preload in [("a healthy disk", "", ""),
                                 ("locked for writing", "BEGIN IMMEDIATE", ""),
                                 ("locked for reading too", "BEGIN EXCLUSIVE", ""),
                                 ("each sync 300 ms late", "", str(TOOLS / "slow-sync.so"))]:
        data = tempfile.mkdtemp(dir=HOME)
        with running([GEMKEEP], XDG_DATA_HOME=data):
            time.sleep(2)
        with contextlib.closing(sqlite3.connect(f"{data}/gemkeep/gemkeep.db")) as db:
            db.execute(begin)
            with running([TOOLS / "responses", "stalls"], XDG_DATA_HOME=data,
                         LD_PRELOAD=preload) as process:
                most, worst = map(float, process.stdout.readline().split())
        healthy = healthy or worst
        print(f"{name:29} {most:6.1f} {worst:6.1f} {worst / healthy:7.2f}", flush=True)


def time_seek(window, x, y):
    """The milliseconds from a click until the middle of the canvas shows another picture."""
    def glance():
        return sample(660, 380, 400, 200, 20)
    window.move(x, y)
    before = glance()
    subprocess.run(["xdotool", "mousedown", "1"], check=True)
    began = time.monotonic()
    while (seen := glance()) == before or len(set(seen)) < 10:
        assert time.monotonic() < began + 5, "nothing was shown"
        time.sleep(0.002)
    took = (time.monotonic() - began) * 1000
    subprocess.run(["xdotool", "mouseup", "1"], check=True)
    time.sleep(0.5)
    return took


def time_seeks(window):
    """The median and the worst of 20, each to the other half of the timeline."""
    time.sleep(10)  # until every draft is ready
    x, y, width, height = window.box("Timeline")
    chance = random.Random(1)
    ms = [time_seek(window, x + width * (chance.uniform(0.05, 0.4) + i % 2 * 0.55), y + height / 2)
          for i in range(1, 21)]
    return f"{statistics.median(ms):12.0f} {max(ms):6.0f}"


def seeks():
    from window.window import Window  # it turns on accessibility, which would slow the other parts
    print("Seeks, ms  default size: median, worst  full screen: median, worst")
    for game in "labyrinth", "thief", "dungeon":
        replay = HOME / f"{game}.gemkeep"
        subprocess.run([BUILD / "src/gemkeep-sim", game, "--seed", "1", "--bot", "careful",
                        "--max-steps", "72000", "--record", replay], check=True,
                       stdout=subprocess.DEVNULL)
        with contextlib.closing(Window([GEMKEEP, replay], os.environ | with_music(60))) as window:
            window.wait_until_open()
            window.key("p")
            in_window = time_seeks(window)
            window.key("F11")
            print(f"{game:18} {in_window} {time_seeks(window):>27}", flush=True)


def peak_memories(processes, seconds):
    """A peak lasts only as long as a change of level, so the samples are close together."""
    samples, end = [], time.monotonic() + seconds
    while time.monotonic() < end:
        samples.append([memory_mib(process, "Anonymous") for process in processes])
        time.sleep(0.1)
    return [max(series) for series in zip(*samples)]


def endurance():
    """Side by side, so each has a bus name of its own and shared memory is left out."""
    with contextlib.ExitStack() as stack:
        games = {game: stack.enter_context(running(demo(game, level),
                                                   DBUS_SESSION_BUS_ADDRESS="no:"))
                 for game, level in [("labyrinth", 25), ("thief", 1), ("dungeon", 10)]}
        quarters = [peak_memories(games.values(), 300) for _ in range(4)]
    print("The most private memory in each five minutes, in MiB, and the last ÷ the second")
    for game, peaks in zip(games, zip(*quarters)):
        print(f"{game:10}", *(f"{peak:6.1f}" for peak in peaks), f"{peaks[-1] / peaks[1]:6.2f}")


PARTS = start, frames, scales, large, memory, rest, responses, seeks, stalls, endurance, music
if __name__ == "__main__":
    {part.__name__: part for part in PARTS}[sys.argv[2]]()
