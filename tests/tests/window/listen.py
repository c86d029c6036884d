"""Prints each line that AT-SPI reports as added to a log region, as a screen reader would get it."""

import pyatspi
from gi.repository import GLib

GIVE_UP_SECONDS = 90


def is_log(node):
    return node.getRole() == pyatspi.ROLE_LOG


def added(event):
    if is_log(event.source):
        print(event.any_data.queryText().getText(0, -1), flush=True)


def find_log():
    # WebKit reports changes only in the parts of a page that a client has looked at.
    log = pyatspi.findDescendant(pyatspi.Registry.getDesktop(0), is_log)
    if log is None:
        return GLib.SOURCE_CONTINUE
    print("listening", flush=True)
    return GLib.SOURCE_REMOVE


pyatspi.Registry.registerEventListener(added, "object:children-changed:add")
GLib.timeout_add(200, find_log)
GLib.timeout_add_seconds(GIVE_UP_SECONDS, pyatspi.Registry.stop)
pyatspi.Registry.start()
