"""Stands in for GNOME's session manager on a test's own bus, and logs out when its input ends."""
import os

from gi.repository import Gio, GLib

SESSION_MANAGER = """<node><interface name="org.gnome.SessionManager">
  <method name="RegisterClient"><arg type="s"/><arg type="s"/><arg type="o" direction="out"/>
  </method><method name="UnregisterClient"><arg type="o"/></method></interface></node>"""
CLIENT = "/org/gnome/SessionManager/Client1"


def answer(bus, sender, path, interface, method, arguments, call):
    call.return_value(GLib.Variant("(o)", (CLIENT,)) if method == "RegisterClient" else None)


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
