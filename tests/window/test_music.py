"""The music, as it reaches the audio device, which here is a file."""
import array
import os
import unittest
from pathlib import Path

from home import GEMKEEP
from window.window import WindowTest, until

HALF_SECOND_BYTES = 24000 * 8


class Music(WindowTest):
    def setUp(self):
        super().setUp()
        self.recording = self.home / "sound.raw"
        self.env |= {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(self.recording)}

    def latest(self):
        """The left and right sides of the last half second."""
        data = self.recording.read_bytes() if self.recording.exists() else b""
        samples = array.array("f", data[:len(data) // 8 * 8][-HALF_SECOND_BYTES:])
        return samples[::2], samples[1::2]

    def peak(self):
        return max(map(abs, self.latest()[0]), default=0)

    def brightness(self):
        """Rises with the share of high frequencies."""
        left = self.latest()[0]
        bends = sum(abs(a - 2 * b + c) for a, b, c in zip(left, left[1:], left[2:]))
        return bends / (sum(map(abs, left)) or 1)

    def has_device(self, window):
        return any(Path(os.path.realpath(link)) == self.recording.resolve()
                   for link in Path(f"/proc/{window.launcher.pid}/fd").iterdir())

    def test_menu_has_music_in_stereo_until_its_volume_is_turned_down(self):
        window = self.start()
        until("music", lambda: self.peak() > 0.01)
        self.assertNotEqual(*self.latest())
        window.key("ctrl+comma")
        window.tab_to("Music Volume", then=("Home",))
        until("silence", lambda: self.peak() == 0)
        window.key("End")
        until("music", lambda: self.peak() > 0.01)
        window.quit()
        self.assertIn("sound.music=100", self.run_program(GEMKEEP, "--check-config").stdout)

    def test_music_stops_and_frees_the_device_while_another_window_has_the_focus(self):
        window = self.start()
        until("music", lambda: self.peak() > 0.01)
        with self.other_window():
            until("silence", lambda: self.peak() == 0)
            until("the device to close", lambda: not self.has_device(window))
        until("music", lambda: self.peak() > 0.01)

    def test_pause_muffles_the_music(self):
        window = self.start("--play", "thief", "--seed", "1")
        until("clear music", lambda: self.peak() > 0.01 and self.brightness() > 0.02)
        window.key("p")
        window.see("Paused")
        until("muffled music", lambda: self.peak() > 0.005 and self.brightness() < 0.004)

    @unittest.skipUnless("GEMKEEP_TEST_ISOLATED" in os.environ, "needs mounts of its own")
    def test_game_and_effects_go_on_without_a_sound_font(self):
        window = self.launch("unshare", "--mount", "--propagation=unchanged", "sh", "-c",
                             'mount -t tmpfs none /usr/share/sounds && exec "$@"', "-",
                             GEMKEEP, "--play", "thief", "--demo", "--seed", "1")

        def count_messages():
            window.log.seek(0)
            return window.log.read().count("install a General MIDI sound font")
        until("the message", count_messages)
        until("an effect", lambda: self.peak() > 0.01)
        window.key("Escape")
        window.see("Play Dungeon")
        self.assertEqual(count_messages(), 1)
