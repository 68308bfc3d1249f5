"""Tune in the editor, for a table, a pond and a deck."""

import xml.etree.ElementTree as ElementTree

from editor_case import SOURCE
from window_case import WindowCase, pack, table

PROPOSAL = r"^(\d+(?:\.\d+)?) with (\d+) changes?"


def sample(kind):
    """The first level of that kind in the sample pack, as XML, without its target."""
    level = ElementTree.parse(SOURCE / "data" / "sample-pack.xml").find(kind)
    level.attrib.pop("target", None)
    return ElementTree.tostring(level, encoding="unicode")


class Tune(WindowCase):
    def open(self, *levels):
        self.path = self.write("pack.xml", pack(*levels))
        app = self.start(self.path)
        app.wait_for(r"^Win ratio \d")
        return app

    def aim(self, app, figure):
        """Ask for a par or for penalties."""
        app.click("^Figure wanted$")
        app.key("ctrl+a")
        app.type(figure)
        app.key("Return")

    def keep_nothing(self, app):
        """A solid block cannot change within its outline and its height."""
        app.key("alt+4")
        app.click("^Keep the outline$")
        app.click("^Keep the height$")

    def accept_and_save(self, app):
        app.key("Return")
        self.wait_active(app, "•")
        app.key("ctrl+s")
        self.wait_active(app, "^Trial$")
        return self.cli("rate", self.path)[0]

    def test_one_click_tunes_a_table_to_its_target(self):
        app = self.open(table("Block", 6, 3, 2, 'target="0.56"'))
        before = self.ratio(app)
        self.assertGreater(abs(before - 0.56), 0.04)
        self.keep_nothing(app)
        app.click("^Tune$")
        app.wait_for(r"Proposals? on Target", seconds=60)
        self.assertEqual(self.active_title(app), "Trial")
        self.assertAlmostEqual(float(app.wait_for(PROPOSAL)[1]), 0.56, delta=0.021)

        report = self.accept_and_save(app)
        self.assertAlmostEqual(report["ratio"], 0.56, delta=0.035)
        self.assertEqual(report["tiles"], 36)
        app.wait_for("^On target$")
        app.key("ctrl+z")
        app.wait_for("^Too (easy|hard)$")
        self.assertAlmostEqual(self.ratio(app), before, delta=0.01)

    def test_a_miss_says_what_would_help(self):
        app = self.open(table("Four", 2, 1, 2, rules='dealing="own"'),
                        table("Row", 4, 1, 2, 'target="0.72"', 'dealing="own"'))
        self.keep_nothing(app)
        app.key("ctrl+u")
        app.wait_for("^Target Missed$", seconds=60)
        app.wait_for("^No change brought it nearer")
        self.assertNotIn("Accept", app.texts())

        app.key("Escape", "F6", "ctrl+a", "ctrl+l", "ctrl+u")
        app.wait_for("^Every tile is locked", seconds=60)
        self.assertNotIn("Accept", app.texts())

        app.key("Escape", "ctrl+z", "alt+Down", "ctrl+u")
        app.wait_for("^The nearest found", seconds=60)
        app.click("^Allow .* and Retry$")
        app.wait_for(r"Proposals? on Target", seconds=60)
        app.key("Escape")
        self.until(lambda: "Accept" not in app.texts(), "the proposals to be dismissed")
        self.assertEqual(self.active_title(app), "Trial")

    def test_a_retry_leaves_no_lever_that_the_game_lacks(self):
        app = self.open(table("Open", 6, 3, 2, 'target="0.85"'),
                        table("Own", 6, 3, 2, 'target="0.85"', 'dealing="own"'))
        app.key("ctrl+u")
        app.wait_for("^Target Missed$", seconds=60)
        app.click("^Allow “Lean the deal” and Retry$")
        app.wait_for(r"^0\.\d+ with dig -0\.\d+$", seconds=60)
        app.key("Escape", "alt+Down", "ctrl+u")
        app.wait_for("^Target Missed$", seconds=60)

    def test_a_miss_is_retried_with_more_room(self):
        app = self.open(sample("frog"))
        app.key("alt+4", "alt+l", "ctrl+a")
        app.type("0")
        app.key("alt+t")
        app.type("lots")
        app.key("ctrl+u")
        app.wait_for("“lots”")
        self.assertNotIn("Stop", app.texts())
        self.assertNotIn("Dismiss", app.texts())
        app.key("ctrl+a")
        app.type("90%")
        app.key("ctrl+u")
        app.wait_for(r"0\.9 wanted")
        app.wait_for("^Target Missed$")
        app.click("^Allow More Changes and Retry$")
        app.wait_for(r"Proposals? on Target", seconds=60)

        app.key("ctrl+p")
        self.until(lambda: "Accept" not in app.texts(), "the proposals to go with the edit")

    def test_a_pond_is_tuned_to_a_par(self):
        app = self.open(sample("frog"))
        par = self.cli("rate", self.path)[0]["par"] + 1
        app.key("alt+4", "space")
        app.wait_for("^Par$")
        app.key("Down", "Return")
        app.wait_for("^The fewest steps")
        self.aim(app, str(par))
        app.wait_for(rf"^{par} with \d+ changes?, ratio", seconds=60)
        self.assertEqual(self.accept_and_save(app)["par"], par)

    def test_a_deck_gives_its_range_and_is_tuned_within_it(self):
        app = self.open(sample("deck"))
        app.key("alt+4")
        self.aim(app, "400")
        reach = app.wait_for(r"can reach (\d+\.\d+) to (\d+\.\d+) penalties", seconds=60)
        wanted = round(0.25 * float(reach[1]) + 0.75 * float(reach[2]), 1)
        self.aim(app, str(wanted))
        app.wait_for("1 Proposal on Target", seconds=60)
        teams = self.accept_and_save(app)["teams"]
        self.assertAlmostEqual(sum(team["penalties"] for team in teams) / len(teams), wanted,
                               delta=0.1)

    def test_stopping_and_quitting_end_long_searches(self):
        app = self.start(self.write("pack.xml", pack(table("Slab", 10, 6, 4, 'target="0.99"'))))
        self.wait_active(app, "^Trial$")
        app.key("ctrl+u", "Escape")
        app.wait_for("^Stopped Short$")
        self.assertEqual(self.active_title(app), "Trial")

        app.key("ctrl+u", "F8", "alt+f")
        self.wait_active(app, "Fit to a Curve")
        app.key("Return")
        app.click(100, 500)
        self.wait_active(app, "^Trial$")
        app.key("ctrl+q")
        self.assertEqual(app.wait_exit(), 0)
