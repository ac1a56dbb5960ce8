"""Uses the real window as a person would: it reads what a screen reader sees, and answers with
real key presses and clicks. Runs under tools/with-desktop."""
import contextlib
import os
import re
import signal
import subprocess
import tempfile
import time
from datetime import datetime
from pathlib import Path

import pyatspi
from gi.repository import GLib

from home import BUILD, GEMKEEP, HomeTest

PATIENCE_S = 20
FRAME_PIXELS = 10  # of the border that GTK draws round a window when nothing composites
PRELOAD = BUILD / "tests/window-preload.so"
FOCUS_EVENT = "object:state-changed:focused"
FAULT = re.compile(r"(CRITICAL|WARNING) \*\*|Sanitizer|runtime error")
# GTK miscounts by itself when a key opens a popover while a mouse button is down.
GTK_OWN_WARNING = "Broken accounting of active state"
TITLES = {"labyrinth": "Labyrinth", "thief": "Jewel Thief", "dungeon": "Dungeon"}

# The accessibility library warns about a cache that GTK 4.8 does not offer.
GLib.log_set_handler("dbind", GLib.LogLevelFlags.LEVEL_WARNING, lambda *_: None)
GLib.log_set_always_fatal(GLib.LogLevelFlags.LEVEL_ERROR)
# By default it waits 0.8 s for a busy program, and then reports that a widget has no children.
pyatspi.setTimeout(PATIENCE_S * 1000, 0)


def until(what, probe, patience=PATIENCE_S):
    deadline = time.monotonic() + patience
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            found = probe()
            if isinstance(found, pyatspi.Accessible) or found:  # a childless widget is falsy
                return found
        except GLib.Error:  # a widget went away while it was being read
            pass
        time.sleep(0.05)
    raise AssertionError(f"gave up waiting for {what}")


def xdotool(*args):
    return subprocess.run(["xdotool", *map(str, args)], capture_output=True, text=True).stdout


def extents(node):
    return node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)


def name_of(node):
    """Newer GTK gives a status or an alert no name, and a screen reader speaks its text."""
    if node.name or "Text" not in node.get_interfaces():
        return node.name
    return node.queryText().getText(0, -1)


def is_shown(node):
    if node is None or not node.getState().contains(pyatspi.STATE_VISIBLE):
        return False
    try:
        return extents(node).width > 0
    except NotImplementedError:
        return True


def walk(node):
    return [found for child in node if is_shown(child) for found in (child, *walk(child))]


def scrolls(node):
    pane = pyatspi.findAncestor(node, lambda above: above.getRole() == pyatspi.ROLE_SCROLL_PANE)
    return pane is not None


def buttons_fit(window):
    """Those that can be scrolled to need only fit sideways."""
    frame = extents(window.app[0])
    boxes = [(node, extents(node)) for node in window.nodes()
             if node.getRole() in (pyatspi.ROLE_PUSH_BUTTON, pyatspi.ROLE_TOGGLE_BUTTON)]
    return boxes and all(0 <= x <= frame.width + FRAME_PIXELS - width
                         and (0 <= y <= frame.height + FRAME_PIXELS - height or scrolls(node))
                         for node, (x, y, width, height) in boxes)


def on_card(game, item):
    """The way to an item in the menu of a game's card."""
    return f"More for {TITLES[game]}", item


def steps(door):
    """A door is the name of a button on the main menu, or the names on the way to a menu's item."""
    return (door,) if isinstance(door, str) else door


def read_code(window):
    """From the host page."""
    window.see("Waiting for a friend…")
    return window.see_match("^[A-Z2-9]{4}(-[A-Z2-9]{4}){2}$")[0]


class Window:
    def __init__(self, command, env):
        self.others = list(pyatspi.Registry.getDesktop(0))
        self.app = self.focused = None
        pyatspi.Registry.registerEventListener(self._note_focus, FOCUS_EVENT)
        self.log = tempfile.TemporaryFile("w+")
        # With handle_sigtrap, a fatal warning comes with its stack.
        env = env | {"LD_PRELOAD": f"{env.get('LD_PRELOAD', '')} {PRELOAD}",
                     "ASAN_OPTIONS": "verify_asan_link_order=0:detect_leaks=0:handle_sigtrap=1"}
        self.launcher = subprocess.Popen(command, env=env, stderr=self.log, start_new_session=True,
                                         stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def _note_focus(self, event):
        if event.detail1:
            self.focused = event.source

    def wait_until_listed(self):
        self.app = until("the window", self._find_app)

    def wait_until_open(self):
        self.wait_until_listed()
        until("the focus", lambda: xdotool("getactivewindow", "getwindowpid").strip()
              == str(self.app.get_process_id()))
        self.own_id = self.id()
        # GTK drops a key that comes before its first frame, which gives the widgets their sizes.
        until("the first frame", lambda: is_shown(self.focus()))

    def is_open(self):
        return self.app is not None and self.app in list(pyatspi.Registry.getDesktop(0))

    def _find_app(self):
        apps = (app for app in pyatspi.Registry.getDesktop(0) if app is not None)
        return next((app for app in apps if app.name.startswith("gemkeep") and len(app)
                     and app not in self.others), None)

    def store_status(self):
        """Whether the store's worker sleeps and how often it has. None once the program is gone."""
        try:
            statuses = [(task / "status").read_text()
                        for task in Path(f"/proc/{self.launcher.pid}/task").iterdir()]
        except OSError:  # a thread has just ended
            return None if self.launcher.poll() is not None else self.store_status()
        return next(((bool(re.search(r"\nState:\t[ST] ", text)),
                      re.search(r"\nvoluntary.*", text)[0])
                     for text in statuses if text.startswith("Name:\tstore\n")), None)

    def wait_for_store(self, next_look=False):
        """Until it has written all that the window has done, and perhaps looked at its file."""
        def rests():
            before = self.store_status()
            time.sleep(0.02)
            return before is None or (before[0] and self.store_status() == before)
        until("the store to rest", rests)
        if next_look and (status := self.store_status()) is not None:
            until("the store to look", lambda: self.store_status() != status)
            until("the store to rest", rests)

    def activate(self):
        xdotool("windowactivate", "--sync", self.own_id)
        time.sleep(0.2)

    def id(self):
        return xdotool("getactivewindow").strip()

    def nodes(self):
        return walk(self.app)

    def named(self, name):
        """Reads again if a widget goes away meanwhile."""
        return until("the widgets to be read", lambda: [next(
            (node for node in reversed(self.nodes()) if name_of(node) == name), None)])[0]

    def see(self, name, patience=PATIENCE_S):
        return self._until_shown(name, lambda: self.named(name), patience)

    def see_part(self, text):
        self._until_shown(text, lambda: any(text in name_of(node) for node in self.nodes()))

    def see_match(self, pattern):
        """The match at the last widget that has one."""
        return self._until_shown(pattern, lambda: next(
            filter(None, (re.search(pattern, name_of(node)) for node in reversed(self.nodes()))),
            None))

    def _until_shown(self, text, probe, patience=PATIENCE_S):
        try:
            return until(repr(text), probe, patience)
        except AssertionError as failure:
            if self.is_open():
                failure.add_note(f"Shown: {[name for node in self.nodes() if (name := node.name)]}")
            raise

    def gone(self, name):
        until(f"{name!r} to go", lambda: self.named(name) is None)

    def see_focus(self, name):
        until(f"the focus on {name!r}", lambda: any(
            node.name == name and node.getState().contains(pyatspi.STATE_FOCUSED)
            for node in self.nodes()))

    def focus(self):
        def find():
            if self.focused is not None:
                if self.focused.getState().contains(pyatspi.STATE_FOCUSED):
                    return self.focused
            found = [node for node in self.nodes()
                     if node.getState().contains(pyatspi.STATE_FOCUSED)]
            return found[-1] if found else None
        return until("something to have the focus", find)

    def box(self, name):
        """Where a widget is, once it has stopped moving."""
        def settled():
            before = tuple(extents(self.see(name)))
            time.sleep(0.15)
            return before == tuple(extents(self.see(name))) and before
        return until(f"{name!r} to settle", settled)

    def click(self, name):
        x, y, width, height = self.box(name)
        self.press(x + width // 2, y + height // 2)

    def enter(self, door):
        """A menu's item is reached by key, as GTK 4.8 does not tell where a popover is."""
        button, *items = steps(door)
        self.click(button)
        for item in items:
            self.tab_to(item)

    def choose_on_card(self, game, item):
        self.enter(on_card(game, item))

    def move(self, x, y):
        xdotool("mousemove", "--window", self.id(), round(x), round(y))

    def press(self, x, y):
        self.move(x, y)
        xdotool("click", 1)
        time.sleep(0.2)

    def key(self, *keys):
        xdotool("key", "--delay", 60, *keys)

    def overlap(self, first, second):
        """Taps the second key while the first is down, and then waits out a button's delay."""
        xdotool("keydown", "--delay", 0, first, second, "sleep", 0.4, "keyup", second, first)

    def tab_to(self, name, then=("Return",)):
        for _ in range(40):
            if self.focus().name.startswith(name):
                return then and self.key(*then)
            self.key("Tab")
        raise AssertionError(f"Tab does not reach {name!r}")

    def text(self, name):
        """What is in the field of that name."""
        field = until(repr(name), lambda: next(
            (node for node in self.nodes() if node.name == name
             and node.getState().contains(pyatspi.STATE_EDITABLE)), None)).queryText()
        return field.getText(0, field.characterCount)

    def type(self, text):
        xdotool("type", "--delay", 40, "--", text.replace("\n", "\r"))

    def choose_file(self, path, verb="Save"):
        """The path is pasted. If it were typed, GTK would list each folder on the way, and 4.18
        warns when another test removes a file from /tmp meanwhile."""
        self.see(verb)
        subprocess.run(["xclip", "-selection", "clipboard"], input=str(path), text=True, check=True,
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        time.sleep(1)
        self.key("ctrl+a" if verb == "Save" else "ctrl+l", "ctrl+v")
        time.sleep(1)
        self.key("Return")

    def resize(self, width, height):
        xdotool("windowsize", self.id(), width, height)
        until("the new size", lambda: 0 <= width - extents(self.app[0]).width <= FRAME_PIXELS)

    def quit(self):
        self.key("ctrl+q")
        until("the program to exit", lambda: not self.is_open())
        assert self.launcher.wait(PATIENCE_S) == 0

    def close(self):
        """Ends the program if it still runs, and fails if it logged a warning or crashed."""
        if self.log.closed:
            return
        pyatspi.Registry.deregisterEventListener(self._note_focus, FOCUS_EVENT)
        status = self.launcher.poll()
        try:
            os.killpg(self.launcher.pid, signal.SIGKILL)
        except ProcessLookupError:
            pass
        self.launcher.communicate()
        until("the window to go", lambda: not self.is_open())
        with self.log:
            self.log.seek(0)
            log = "".join(line for line in self.log if GTK_OWN_WARNING not in line)
        assert not status and not FAULT.search(log), f"{status}: {log}"


class WindowTest(HomeTest):
    def setUp(self):
        super().setUp()
        self.windows = []

    def query(self, sql, *values):
        """Sees all that the windows have done, and lets them see what it does."""
        for window in self.windows:
            window.wait_for_store()
        rows = super().query(sql, *values)
        for window in self.windows:
            window.wait_for_store(next_look=not sql.startswith("SELECT"))
        return rows

    def launch(self, *command):
        window = Window(command, self.env)
        self.windows.append(window)
        self.addCleanup(window.close)
        window.wait_until_open()
        return window

    def start(self, *arguments):
        return self.launch(GEMKEEP, *arguments)

    @contextlib.contextmanager
    def other_window(self):
        """Another program's, which takes the focus."""
        with subprocess.Popen([BUILD / "tests/benchmarks/empty-window"], env=self.env) as other:
            try:
                yield
            finally:
                other.kill()

    def set_clock(self, utc):
        """For the windows that are started next."""
        shift = datetime.fromisoformat(utc + "+00:00").timestamp() - time.time()
        self.env["GEMKEEP_TEST_CLOCK_SHIFT"] = str(round(shift))

    def set_desktop(self, line):
        folder = self.home / "config/gtk-4.0"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "settings.ini").write_text(f"[Settings]\n{line}\n")

    def doom_labyrinth_hero(self, state, **changes):
        """Puts a brute on the hero of the saved run, who has 900 points and too few hearts."""
        cell = state["maze"]["start"]
        state["world"]["enemies"] = [
            dict(state["world"]["hero"], kind="brute", home=cell, far_end=cell, mood=0, timer=0,
                 target=cell, aim=0, lured=0, homeward=0)]
        state["score"]["levels"], state["checkpoint_score"]["levels"] = 900, 800
        self.replace_save("labyrinth", state | {"hearts": 2, "phase": 1} | changes)

    def add_dungeon_win(self, tier):
        """For the current user, which opens the next tier."""
        self.query("INSERT INTO scores (run, user, board, points, level, character, ended_at, "
                   "seed, played_ms, outcome, kit, continues, tier) VALUES ('win', "
                   "(SELECT total(id) FROM users WHERE is_current), 'dungeon', 30000, 15, 'fox', "
                   "1, '1', 1, 'won', 'rogue', 0, ?)", tier)

    def create_user(self, window, name):
        window.click("Switch User")
        window.see("Create User")
        window.type(name)
        window.click("Create User")
        window.see("Play Labyrinth")

    def assert_every_page_fits(self, window, doors):
        for door in doors:
            until("the menu to fit", lambda: buttons_fit(window))
            window.enter(door)
            window.gone(doors[door == doors[0]])
            until(f"what is behind {door} to fit", lambda: buttons_fit(window))
            window.key("Escape")
            window.see(doors[0])

    def peek(self, window, game):
        """Leaves the run, which saves it, and goes back in. Returns what was saved."""
        window.key("Escape")
        window.see_focus("Continue " + TITLES[game])
        state = self.saved_state(game)
        window.key("Return")
        window.see_focus("Resume")
        window.key("Return")
        window.gone("Paused")
        return state
