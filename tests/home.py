"""An empty home for one test, and a look at what the game stores there."""
import contextlib
import hashlib
import json
import os
import socket
import sqlite3
import subprocess
import tempfile
import unittest
from pathlib import Path

BUILD = Path(os.environ["G_TEST_BUILDDIR"])
SOURCE = Path(__file__).parent.parent
GEMKEEP = BUILD / "src/gemkeep"
ISOLATED = "GEMKEEP_TEST_ISOLATED" in os.environ
LONG = "GEMKEEP_TEST_LONG" in os.environ


def find_free_port():
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def has_gtk(version):
    return subprocess.run(["pkg-config", f"--atleast-version={version}", "gtk4"]).returncode == 0


class HomeTest(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.database = self.home / "data/gemkeep/gemkeep.db"
        self.env = os.environ | {"XDG_DATA_HOME": str(self.home / "data"),
                                 "XDG_CONFIG_HOME": str(self.home / "config"),
                                 "XDG_CACHE_HOME": str(self.home / "cache"),
                                 "GEMKEEP_LISTEN_ADDRESS": "127.0.0.1"}

    def run_program(self, *command, timeout=60):
        return subprocess.run(command, env=self.env, capture_output=True, text=True,
                              timeout=timeout)

    def query(self, sql, *values):
        with contextlib.closing(sqlite3.connect(self.database, timeout=10)) as db, db:
            return db.execute(sql, values).fetchall()

    def saved_state(self, game):
        rows = self.query("SELECT snapshot FROM saves WHERE game = ?", game)
        return json.loads(rows[0][0])["state"] if rows else None

    def saved_setup(self, game):
        rows = self.query("SELECT snapshot FROM saves WHERE game = ?", game)
        return json.loads(rows[0][0])["setup"]

    def replace_save(self, game, state, setup=None, version=1):
        """Without a setup it is a save of format 1, whose state holds the seed."""
        parts = {"state": state} | ({"setup": setup} if setup else {})
        text = "".join(json.dumps(part, separators=(",", ":")) for part in parts.values())
        save = {"version": version, "game": game,
                "checksum": hashlib.sha256(text.encode()).hexdigest(), **parts}
        self.query("UPDATE saves SET snapshot = ? WHERE game = ?", json.dumps(save), game)

    def replace_state(self, game, state):
        """Keeps the save's format and setup, so that no migration changes the state."""
        save = json.loads(self.query("SELECT snapshot FROM saves WHERE game = ?", game)[0][0])
        self.replace_save(game, state, save["setup"], save["version"])
