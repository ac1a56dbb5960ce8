"""The host page's button, against a real miniupnpd.

The test's own network has no way out. It gains a router, and beyond that an "internet" with one
other computer, each in a network namespace that the test makes."""
import shutil
import subprocess
import unittest
from pathlib import Path

from home import BUILD, ISOLATED
from window.pad import PadTest
from window.window import read_code, until

OWN, ROUTER, PUBLIC, FRIEND = "192.168.77.2", "192.168.77.1", "11.0.0.1", "11.0.0.2"
PORT = "24816"
MINIUPNPD, NFT = (shutil.which(name, path="/usr/sbin:/usr/bin") for name in ("miniupnpd", "nft"))
CHAINS = """
table inet filter {
    chain miniupnpd {}
    chain prerouting_miniupnpd {}
    chain postrouting_miniupnpd {}
    chain prerouting { type nat hook prerouting priority -100; jump prerouting_miniupnpd; }
    chain postrouting { type nat hook postrouting priority 100; jump postrouting_miniupnpd; }
}
"""


def run(*command, text=None):
    return subprocess.run(command, input=text, check=True, stdout=subprocess.PIPE, text=True).stdout


@unittest.skipUnless(ISOLATED and MINIUPNPD and NFT, "it needs miniupnpd and a network of its own")
class Router(PadTest):
    def setUp(self):
        super().setUp()
        self.assertEqual(run("ip", "route", "show", "table", "main"), "", "there is a way out")
        self.env["GEMKEEP_LISTEN_ADDRESS"] = OWN
        router, internet = self.add_network(), self.add_network()
        self.in_router = "nsenter", f"--net=/proc/{router}/ns/net"
        self.in_internet = "nsenter", f"--net=/proc/{internet}/ns/net"
        run(*f"ip link add name home type veth peer name lan netns {router}".split())
        self.addCleanup(run, "ip", "link", "delete", "home")
        run(*self.in_router,
            *f"ip link add name wan type veth peer name out netns {internet}".split())
        self.connect((), "home", OWN)
        self.connect(self.in_router, "lan", ROUTER)
        self.connect(self.in_internet, "out", FRIEND)
        run("ip", "route", "add", "default", "via", ROUTER)
        run(*self.in_router, "tee", "/proc/sys/net/ipv4/ip_forward", text="1")
        run(*self.in_router, NFT, "-f", "-", text=CHAINS)

    def spawn(self, *command, **options):
        process = subprocess.Popen([str(word) for word in command], **options)
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def add_network(self):
        """Returns the id of the process that holds it."""
        holder = self.spawn("unshare", "--net", "sleep", "infinity").pid
        until("the namespace", lambda: Path(f"/proc/{holder}/comm").read_text() == "sleep\n")
        return holder

    def connect(self, inside, device, address):
        run(*inside, "ip", "address", "add", f"{address}/24", "dev", device)
        run(*inside, "ip", "link", "set", device, "up")

    def start_router(self, address=PUBLIC, rule="allow"):
        self.connect(self.in_router, "wan", address)
        config = self.home / "miniupnpd.conf"
        config.write_text("ext_ifname=wan\nlistening_ip=lan\nipv6_disable=yes\nsecure_mode=yes\n"
                          "upnp_table_name=filter\nupnp_nat_table_name=filter\n"
                          "uuid=00000000-0000-4000-8000-000000000001\n"
                          f"{rule} 0-65535 0.0.0.0/0 0-65535\n")
        self.spawn(*self.in_router, MINIUPNPD, "-d", "-f", config, "-P", self.home / "pid",
                   stderr=subprocess.DEVNULL)
        until("the router", lambda: ":1900 " in run(*self.in_router, "ss", "-uln"))

    def is_forwarded(self):
        return f"{OWN}:{PORT}" in run(*self.in_router, NFT, "list", "ruleset")

    def open_port(self):
        window = self.start("--host")
        window.see(OWN)
        self.assertFalse(self.is_forwarded())
        window.click("Open the Port")
        return window

    def test_friend_comes_in_and_the_port_closes_with_the_game(self):
        self.start_router()
        window = self.open_port()
        window.see(PUBLIC)
        self.spawn(*self.in_internet, BUILD / "tests/coop-bot", self.home / "friend", 1, 1, 50,
                   f"{PUBLIC}:{PORT}", read_code(window), stdout=subprocess.DEVNULL)
        window.see_part("is ready, and has chosen")
        self.assertTrue(self.is_forwarded())
        window.key("Escape")
        until("the port to close", lambda: not self.is_forwarded())

    def test_port_closes_on_quitting(self):
        self.start_router()
        window = self.open_port()
        window.see(PUBLIC)
        self.assertTrue(self.is_forwarded())
        window.quit()
        self.assertFalse(self.is_forwarded())

    def test_port_opens_and_closes_by_gamepad(self):
        self.start_router()
        window = self.plug_in("--host")
        window.see(OWN)
        self.choose("Open the Port")
        window.see(PUBLIC)
        self.assertTrue(self.is_forwarded())
        self.tap("b")
        until("the port to close", lambda: not self.is_forwarded())

    def test_router_that_is_silent_and_then_refuses(self):
        window = self.open_port()
        window.see_part("No router answered.")
        self.start_router(rule="deny")
        window.click("Open the Port")
        window.see_part("The router refused")
        window.see(OWN)

    def test_router_behind_another(self):
        self.start_router("10.0.0.7")
        self.open_port().see_part("behind another router")
        self.assertFalse(self.is_forwarded())
