#!/usr/bin/python3
"""drag-source.py FILE: a small window from which FILE can be dragged, as from a file manager."""
import sys

import gi

gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})
from gi.repository import Gdk, GLib, Gtk  # noqa: E402

uris = GLib.Bytes(f"{GLib.filename_to_uri(sys.argv[1])}\r\n".encode())
label = Gtk.Label(label="File", width_request=60, height_request=60)
content = Gdk.ContentProvider.new_for_bytes("text/uri-list", uris)
label.add_controller(Gtk.DragSource(content=content))
Gtk.Window(title="Files", child=label, decorated=False).present()
GLib.MainLoop().run()
