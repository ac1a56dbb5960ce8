"""Two real processes, each with a bot, on loopback."""
import heapq
import itertools
import random
import select
import socket
import subprocess
import threading
import time
from collections import namedtuple
from concurrent.futures import ThreadPoolExecutor

from home import BUILD, LONG, HomeTest, find_free_port

PLAYING, TOP_FLOOR = 0, 15
Result = namedtuple("Result", "outcome floor hash own_steps resyncs")


class BadLine(threading.Thread):
    """Passes datagrams to a port and back. Each way, it delays them all and loses some."""

    def __init__(self, port, delay_s, loss):
        super().__init__()
        self.host, self.delay_s, self.loss = ("127.0.0.1", port), delay_s, loss
        self.socket = socket.socket(type=socket.SOCK_DGRAM)
        self.socket.bind(("127.0.0.1", 0))
        self.port = self.socket.getsockname()[1]
        self.lost, self.stopping = 0, False

    def run(self):
        dice, order, waiting, friend = random.Random(1), itertools.count(), [], None
        while not self.stopping:
            if select.select([self.socket], [], [], 0.002)[0]:
                data, sender = self.socket.recvfrom(65536)
                friend = friend if sender == self.host else sender
                if dice.random() < self.loss:
                    self.lost += 1
                else:
                    heapq.heappush(waiting, (time.monotonic() + self.delay_s, next(order), data,
                                             friend if sender == self.host else self.host))
            while waiting and waiting[0][0] <= time.monotonic():
                self.socket.sendto(*heapq.heappop(waiting)[2:])
        self.socket.close()

    def stop(self):
        self.stopping = True
        self.join()


class Network(HomeTest):
    def start(self, name, seed, last_floor, pace_ms, *where):
        command = [BUILD / "tests/coop-bot", self.home / name, seed, last_floor, pace_ms, *where]
        bot = subprocess.Popen([str(word) for word in command], stdout=subprocess.PIPE, text=True)
        self.addCleanup(bot.communicate)
        self.addCleanup(bot.kill)
        return bot

    def hear(self, bot, word):
        line = ""
        for line in bot.stdout:
            if line.startswith(word):
                return line.split()[1:]
        self.fail(f"the bot ended before it said {word!r}: {line}")

    def assert_agree(self, host, friend):
        """The friend has had no snapshot but the first, so every step's hash was equal."""
        # The friend is heard first: it ends if the connection is lost, while the host would wait.
        results = [Result(*(word if i == 2 else int(word) for i, word
                            in enumerate(self.hear(bot, "done")))) for bot in (friend, host)]
        self.assertEqual(results[0][:3], results[1][:3])
        self.assertEqual(results[0].resyncs, 0)
        self.assertGreater(min(result.own_steps for result in results), 20)
        return results[0]

    def play(self, seed, last_floor):
        port = find_free_port()
        host = self.start(f"host-{seed}", seed, last_floor, 10, port)
        friend = self.start(f"friend-{seed}", seed, last_floor, 10, port, *self.hear(host, "code"))
        return self.assert_agree(host, friend)

    def test_they_finish_with_equal_hashes(self):
        if not LONG:
            self.assertEqual(self.play(1, 1)[:2], (PLAYING, 2))
            return
        with ThreadPoolExecutor(5) as pool:
            for result in pool.map(self.play, range(1, 21), itertools.repeat(TOP_FLOOR)):
                self.assertNotEqual(result.outcome, PLAYING)

    def test_they_finish_a_floor_through_delay_and_loss(self):
        port = find_free_port()
        host = self.start("host", 2, 1, 60, port)
        line = BadLine(port, delay_s=0.15, loss=0.05)
        line.start()
        self.addCleanup(line.stop)
        friend = self.start("friend", 2, 1, 10, line.port, *self.hear(host, "code"))
        self.assertEqual(self.assert_agree(host, friend)[:2], (PLAYING, 2))
        self.assertGreater(line.lost, 0)

    def test_they_finish_after_the_friend_is_killed_and_rejoins(self):
        port = find_free_port()
        host = self.start("host", 3, 2, 20, port)
        code = self.hear(host, "code")
        friend = self.start("friend", 3, 2, 20, port, *code)
        self.hear(friend, "playing")
        friend.kill()
        friend = self.start("friend", 3, 2, 20, port, *code)
        self.assertEqual(self.assert_agree(host, friend)[:2], (PLAYING, 3))

    def test_they_finish_after_the_host_is_killed_and_hosts_again(self):
        port = find_free_port()
        host = self.start("host", 4, 1, 20, port)
        friend = self.start("friend", 4, 1, 20, port, *self.hear(host, "code"))
        self.hear(friend, "playing")
        host.kill()
        self.assertIn("The connection was lost", " ".join(self.hear(friend, "failed")))
        host = self.start("host", 4, 1, 20, port)
        friend = self.start("friend", 4, 1, 20, port, *self.hear(host, "code"))
        self.assertEqual(self.assert_agree(host, friend)[:2], (PLAYING, 2))
