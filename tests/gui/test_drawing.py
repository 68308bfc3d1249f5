"""Drawing on the canvas, with a real pointer and real keys."""

from editor_case import EditorCase


def table(columns, rows):
    tiles = "".join(f'<tile x="{2 * x}" y="{2 * y}"/>'
                    for y in range(rows) for x in range(columns))
    return f'<pack><mahjong id="block">{tiles}</mahjong></pack>'


class DrawingTest(EditorCase):
    def test_pointer(self):
        app = self.start(self.write("block.xml", table(5, 2)))
        app.wait_for("10 tiles · 4 free")
        app.wait_for("^0 / 5$")
        _, _, width, height = app.box("^Canvas$")
        app.click(width / 2, height / 2 - 20, within="^Canvas$")
        app.wait_for("of 2 · 11 tiles")
        app.wait_for("No path while this is a draft")
        app.click(width / 2, height / 2 - 20, within="^Canvas$", button=3)
        app.wait_for("· 10 tiles")
        app.key("f")
        app.click(40, 40, within="^Canvas$")
        app.wait_for("Fill stays inside")

    def test_keyboard_alone(self):
        app = self.start(self.write("empty.xml", table(0, 0)))
        app.wait_for("· 0 tiles")
        app.key("p", "Return", "Right", "Right", "Down", "Return")
        app.wait_for("· 6 tiles")
        app.key("Return", "Left")
        app.wait_for("· 8 tiles")
        app.key("Escape")
        app.wait_for("· 6 tiles")
        app.key("ctrl+a", "ctrl+c", "ctrl+v")
        app.wait_for("12 tiles.*6 selected")
        app.wait_for("^0 / 6$")
        app.key("period")
        app.wait_for("^1 / 6$")
        app.key("Delete")
        app.wait_for("^0 / 3$")
