"""Stands in for GNOME's session manager on a test's own bus, and logs out when its input ends.
It keeps the flags of what is inhibited in the file that is named, if one is."""
import os
import sys
from pathlib import Path

from gi.repository import Gio, GLib

SESSION_MANAGER = """<node><interface name="org.gnome.SessionManager">
  <method name="RegisterClient"><arg type="s"/><arg type="s"/><arg type="o" direction="out"/>
  </method><method name="UnregisterClient"><arg type="o"/></method>
  <method name="Inhibit"><arg type="s"/><arg type="u"/><arg type="s"/><arg type="u"/>
  <arg type="u" direction="out"/></method><method name="Uninhibit"><arg type="u"/></method>
  </interface></node>"""
CLIENT = "/org/gnome/SessionManager/Client1"


def answer(bus, sender, path, interface, method, arguments, call):
    if method in ("Inhibit", "Uninhibit") and sys.argv[1:]:
        Path(sys.argv[1]).write_text(str(arguments[3]) if method == "Inhibit" else "")
    call.return_value({"RegisterClient": GLib.Variant("(o)", (CLIENT,)),
                       "Inhibit": GLib.Variant("(u)", (1,))}.get(method))


def end_session(*_):
    bus.emit_signal(None, CLIENT, "org.gnome.SessionManager.ClientPrivate", "EndSession",
                    GLib.Variant("(u)", (0,)))


bus = Gio.bus_get_sync(Gio.BusType.SESSION)
bus.register_object("/org/gnome/SessionManager",
                    Gio.DBusNodeInfo.new_for_xml(SESSION_MANAGER).interfaces[0], answer)
Gio.bus_own_name_on_connection(bus, "org.gnome.SessionManager", 0,
                               lambda *_: print(flush=True))
GLib.io_add_watch(0, GLib.PRIORITY_DEFAULT, GLib.IO_HUP, end_session)
GLib.timeout_add_seconds(60, os._exit, 1)
GLib.MainLoop().run()
