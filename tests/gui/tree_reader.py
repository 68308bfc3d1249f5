"""Reads accessible trees for gui.py, which runs it under the system's Python for the sake of gi.

Each line of standard input is a JSON question: null for every widget of every program, or one
widget's address for its details. It speaks AT-SPI over D-Bus itself and sends its calls without
waiting for the answers, which is many times quicker than walking the tree one call at a time.
"""

import json
import os
import sys

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, Gio, GLib  # noqa: E402

ATSPI = "org.a11y.atspi."
DESKTOP = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")
PROPERTIES = "org.freedesktop.DBus.Properties"
STATES = dict(enabled=Atspi.StateType.SENSITIVE, focusable=Atspi.StateType.FOCUSABLE,
              focused=Atspi.StateType.FOCUSED, pressed=Atspi.StateType.PRESSED)
TIMEOUT_MS = 25000
# The bus refuses more than 128 unanswered calls.
MAX_CALLS = 100


class Reader:
    def __init__(self):
        flags = Gio.DBusConnectionFlags
        self.bus = Gio.DBusConnection.new_for_address_sync(
            os.environ["AT_SPI_BUS_ADDRESS"],
            flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION, None, None)
        self.constants = {}  # A widget's role and interfaces never change.
        self.queue = []
        self.unanswered = 0

    def call(self, address, interface, method, then, signature=None, *arguments):
        """Queue a call. `then` is left out if it fails: the widget has gone meanwhile."""
        parameters = GLib.Variant(signature, arguments) if signature else None
        self.queue.append(((*address, interface, method, parameters), then))

    def answered(self, bus, result, then):
        self.unanswered -= 1
        try:
            answer = bus.call_finish(result).unpack()
        except GLib.Error:
            return
        then(*answer)

    def finish(self):
        while self.queue or self.unanswered:
            while self.queue and self.unanswered < MAX_CALLS:
                words, then = self.queue.pop()
                self.unanswered += 1
                self.bus.call(*words, None, 0, TIMEOUT_MS, None, self.answered, then)
            GLib.MainContext.default().iteration(True)

    def get(self, address, interface, name, then):
        self.call(address, PROPERTIES, "Get", then, "(ss)", ATSPI + interface, name)

    def visit(self, address):
        node = dict(address=address, name="", description="", text="", children=[])
        known = self.constants.setdefault(address, {})

        def take_children(addresses):
            node["children"] = [self.visit(child) for child in addresses]

        def take_properties(properties):
            node.update(name=properties.get("Name", ""), alive=True,
                        description=properties.get("Description", ""))
            if properties.get("ChildCount"):
                self.call(address, ATSPI + "Accessible", "GetChildren", take_children)

        def read_text(length):
            # GTK 4.8 answers "" when asked for the usual range (0, -1).
            self.call(address, ATSPI + "Text", "GetText", lambda text: node.update(text=text),
                      "(ii)", 0, length)

        def take_interfaces(interfaces):
            known["interfaces"] = interfaces
            if ATSPI + "Text" in interfaces:
                self.get(address, "Text", "CharacterCount", read_text)

        self.call(address, PROPERTIES, "GetAll", take_properties, "(s)", ATSPI + "Accessible")
        if "role" in known and "interfaces" in known:
            take_interfaces(known["interfaces"])
        else:
            self.call(address, ATSPI + "Accessible", "GetInterfaces", take_interfaces)
            self.call(address, ATSPI + "Accessible", "GetRole",
                      lambda role: known.update(role=Atspi.role_get_name(Atspi.Role(role))))
        return node

    def flatten(self, node, window):
        children = node.pop("children")
        if node.pop("alive", False):
            yield dict(node, role=self.constants[node["address"]].get("role", ""), window=window)
            for child in children:
                yield from self.flatten(child, window)

    def read_all(self):
        windows = []

        def take_programs(programs):
            for program in programs:
                self.call(program, ATSPI + "Accessible", "GetChildren",
                          lambda addresses: windows.extend(map(self.visit, addresses)))

        self.call(DESKTOP, ATSPI + "Accessible", "GetChildren", take_programs)
        self.finish()
        return [node for window in windows for node in self.flatten(
            window, dict(title=window["name"], size=self.read_one(window["address"])["box"][2:]))]

    def read_one(self, address):
        details = dict(box=[0, 0, 0, 0], value=None, **dict.fromkeys(STATES, False))

        def take_state(bits):
            details.update({name: bool(bits[0] >> int(bit) & 1) for name, bit in STATES.items()})

        self.call(address, ATSPI + "Component", "GetExtents", lambda box: details.update(box=box),
                  "(u)", int(Atspi.CoordType.WINDOW))
        self.call(address, ATSPI + "Accessible", "GetState", take_state)
        if ATSPI + "Value" in self.constants[address].get("interfaces", ()):
            self.get(address, "Value", "CurrentValue", lambda value: details.update(value=value))
        self.finish()
        return details


if __name__ == "__main__":
    reader = Reader()
    for line in sys.stdin:
        asked = json.loads(line)
        print(json.dumps(reader.read_one(tuple(asked)) if asked else reader.read_all()), flush=True)
