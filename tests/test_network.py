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
APPLICATION_DATA = b"\x17\x03\x03"  # how a TLS record begins
LESS_THAN_A_SNAPSHOT = 3000
Result = namedtuple("Result", "outcome floor hash own_steps resyncs")


class Relay(threading.Thread):
    """Passes datagrams to a port and back, and records them. In place of each, it sends those that
    `meddle` returns for it and for whether it is the host's."""

    def __init__(self, port, meddle, delay_s, address):
        super().__init__()
        self.host, self.meddle, self.delay_s = ("127.0.0.1", port), meddle, delay_s
        self.socket = socket.socket(type=socket.SOCK_DGRAM)
        self.socket.bind((address, 0))
        self.address = "{}:{}".format(*self.socket.getsockname())
        self.recording, self.stopping = [], False

    def run(self):
        order, waiting, friend = itertools.count(), [], None
        while not self.stopping:
            if select.select([self.socket], [], [], 0.002)[0]:
                data, sender = self.socket.recvfrom(65536)
                friend = friend if sender == self.host else sender
                self.recording.append(data)
                for sent in self.meddle(data, sender == self.host):
                    heapq.heappush(waiting, (time.monotonic() + self.delay_s, next(order), sent,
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

    def start_relay(self, port, meddle=lambda data, is_hosts: [data], delay_s=0,
                    address="127.0.0.1"):
        relay = Relay(port, meddle, delay_s, address)
        relay.start()
        self.addCleanup(relay.stop)
        return relay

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
        dice, lost = random.Random(1), []

        def lose_some(data, is_hosts):
            lost.append(dice.random() < 0.05)
            return [] if lost[-1] else [data]
        relay = self.start_relay(port, lose_some, delay_s=0.15)
        friend = self.start("friend", 2, 1, 10, relay.address, *self.hear(host, "code"))
        self.assertEqual(self.assert_agree(host, friend)[:2], (PLAYING, 2))
        self.assertIn(True, lost)

    def test_recording_shows_nothing_and_doubled_datagrams_play_once(self):
        port = find_free_port()
        host = self.start("host", 1, 1, 10, port)
        code, = self.hear(host, "code")
        relay = self.start_relay(port, lambda data, _: [data, data])
        self.assert_agree(host, self.start("friend", 1, 1, 10, relay.address, code))
        recording = b"".join(relay.recording)
        self.assertGreater(len(recording), 20000)
        for secret in code, code[:6], "Aino the", "Eero the", "snapshot", "monsters", "input.":
            self.assertNotIn(secret.encode(), recording)

    def meddle_with_first_input(self, meddle):
        """Returns the turns that the friend's hero has had on the host, once they are cut off.
        `meddle` gets the datagram with the friend's first input, and those of theirs before it."""
        port, earlier, hosts_bytes = find_free_port(), [], []
        host = self.start("host", 1, 1, 10, port)

        def pass_on(data, is_hosts):
            if is_hosts:
                hosts_bytes.append(len(data))
            elif APPLICATION_DATA in data and sum(hosts_bytes) > LESS_THAN_A_SNAPSHOT:
                return [meddle(data, earlier)]
            elif APPLICATION_DATA in data:
                earlier.append(data)
            return [data]
        relay = self.start_relay(port, pass_on)
        friend = self.start("friend", 1, 1, 10, relay.address, *self.hear(host, "code"))
        self.assertIn("made no sense", " ".join(self.hear(friend, "failed")))
        return int(self.hear(host, "left")[0])

    def test_altered_input_is_not_played(self):
        self.assertEqual(self.meddle_with_first_input(
            lambda data, _: data[:-20] + bytes([data[-20] ^ 1]) + data[-19:]), 0)

    def test_repeated_record_is_not_played(self):
        def repeat(data, earlier):
            """The last record before, under the ENet header of this datagram."""
            record = earlier[-1][earlier[-1].rindex(APPLICATION_DATA):]
            header = data[:data.index(APPLICATION_DATA) - 2]
            return header + len(record).to_bytes(2, "big") + record
        self.assertEqual(self.meddle_with_first_input(repeat), 0)

    def test_stranger_who_keeps_guessing_does_not_keep_the_friend_out(self):
        port = find_free_port()
        host = self.start("host", 1, 1, 10, port)
        code = self.hear(host, "code")
        relay = self.start_relay(port, address="127.0.0.2")
        answers = (" ".join(self.hear(self.start("stranger", 1, 1, 10, relay.address, "0" * 12),
                                      "failed")) for _ in range(50))
        self.assertTrue(any("Too many wrong codes" in answer for answer in answers))
        self.assert_agree(host, self.start("friend", 1, 1, 10, port, *code))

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
