"""Finding the way through a saved Labyrinth level, and walking it by key."""
import time

from window.window import xdotool

ROW = 40
STEPS = {"Up": -ROW, "Right": 1, "Down": ROW, "Left": -1}


def route(state, goal):
    rows = state["maze"]["tiles"].split()
    routes = {state["world"]["hero"]["cell"]: []}
    queue = list(routes)
    for cell in queue:
        for key, step in STEPS.items():
            beside = cell + step
            tile = rows[beside // ROW][beside % ROW]
            if beside not in routes and (tile == "." or (tile, key) == (">", "Up")):
                routes[beside] = routes[cell] + [key]
                queue += [beside] if tile == "." else []
    return routes[goal]


def tap(keys):
    for key in keys:
        xdotool("key", key)
        time.sleep(0.21)
    time.sleep(0.3)


def stay(state):
    """Sets a resumed level going, and leaves the hero on the same cell."""
    rows, cell = state["maze"]["tiles"].split(), state["world"]["hero"]["cell"]
    walls = [key for key, step in STEPS.items()
             if rows[(cell + step) // ROW][(cell + step) % ROW] == "#"]
    tap(walls[:1] or ["Up", "Down"])
