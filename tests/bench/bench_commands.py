"""Times levelwright-cli beside another program, in turns, on the outside levels.

Usage: bench_commands.py games|levers|trays CLI LEVELS-FOLDER REFERENCE
       bench_commands.py tuner CLI LEVELS-FOLDER OLD-CLI
       bench_commands.py ideas CLI LEVELS-FOLDER
       bench_commands.py campaign CLI PICTURES-FOLDER
"""

import itertools
import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
import xml.etree.ElementTree as ElementTree
from pathlib import Path

RULES = ["dig=-0.5", "dig=0.5", "reshuffles=1", "game=gnome", "game=mah", "game=kmahjongg",
         "game=pysol", "game=xmahjongg"]
TUNINGS = [("slab", 0.15), ("dyke", 0.15), ("cross", 0.15), ("tower", 0.15), ("balance", 0.15),
           ("pyramid", 0.15), ("turtle", 0.25), ("turtle", 0.5), ("dragon", 0.2), ("clubs", 0.4),
           ("turtle", 0.15, "--allow", "resize"), ("block-216", 0.15), ("block-288", 0.15)]
PHONE = ["--set", "max-width=7", "--set", "max-height=9", "--set", "max-layers=5",
         "--set", "min-tiles=72", "--set", "max-tiles=144"]


def run(*words):
    """A command's output, its processor seconds and its seconds by the clock."""
    def spent():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    before, start = spent(), time.monotonic()
    done = subprocess.run([str(word) for word in words], capture_output=True, text=True)
    if done.returncode > 1:
        sys.exit(done.stderr)
    return done.stdout, spent() - before, time.monotonic() - start


def report(cli, *words):
    output, *times = run(cli, *words, "--format", "json")
    return json.loads(output), *times


def split(cli, pack, scratch):
    """A file for each table, by its id."""
    files = {level["id"]: scratch / f"{level['id']}.xml"
             for level in report(cli, "rate", pack, "--plays", 1)[0]}
    for name, file in files.items():
        run(cli, "convert", pack, "--level", name, "-o", file)
    return files


def reference_speed(reference, file, *rules):
    """Plays for a processor second."""
    return float(run(reference, file, 300, *rules)[0].split("\t")[3])


def games(cli, levels, scratch, reference):
    tables = split(cli, levels / "tables.xml", scratch)
    print("Times the reference, on one core: geometric mean, least and most")
    for rule in RULES:
        ratios = []
        for file in tables.values():
            rate = cli, "rate", file, "--set", rule, "--threads", 1, "--plays"
            (level,), start_up, _ = report(*rate, 1)
            if level["status"] == "rated":
                plays = 3000 if rule[5:] in ("kmahjongg", "pysol", "xmahjongg") else 20000
                turns = [(plays / (report(*rate, plays)[1] - start_up),
                          reference_speed(reference, file, rule)) for _ in range(3)]
                ours, theirs = map(max, zip(*turns))
                ratios.append(ours / theirs)
        print(f"  {rule:16} {statistics.geometric_mean(ratios):5.1f} {min(ratios):5.1f} "
              f"{max(ratios):5.1f}  on {len(ratios)} tables")


def levers(cli, levels, scratch, reference):
    tables = split(cli, levels / "tables.xml", scratch)
    cases = [("dig", name, 0.15) for name in ("turtle", "dragon", "pyramid")]
    cases += [("dig", name, 0.5) for name in ("cross", "tower")]
    cases += [("deal", name, target) for name in tables for target in (0.15, 0.8)]
    print("The ratio in 100,000 fresh plays, and the cost as a share of 20,000 reference plays")
    for lever, name, target in cases:
        seconds = run(cli, "tune", tables[name], "--by", lever, "--target", target,
                      "-o", scratch / "out.xml")[1]
        (level,), *_ = report(cli, "rate", scratch / "out.xml", "--plays", 100000, "--seed", 99)
        share = seconds * reference_speed(reference, tables[name]) / 20000
        print(f"  {lever:4} {name:8} {target:.2f} {level['ratio']:.3f} {share:5.2f}")
    print("Outline kept, five layers, tiles and then dig: the ratio and the seconds")
    for name, file in split(cli, levels / "event.xml", scratch).items():
        for target in 0.15, 0.7:
            (level,), _, seconds = report(
                cli, "tune", file, "--target", target, "--by", "tiles,dig", "--keep", "outline",
                "--allow", "taller", "--set", "max-layers=5", "-o", scratch / "out.xml")
            print(f"  {name:13} {target:.2f} {level['after']:.3f} {seconds:5.1f}")


def tuner(cli, levels, scratch, old_cli):
    tables = {**split(cli, levels / "tables.xml", scratch),
              **split(cli, levels / "hard.xml", scratch)}
    for columns, rows, layers in (9, 6, 4), (12, 6, 4):
        name = f"block-{columns * rows * layers}"
        tables[name] = scratch / f"{name}.xml"
        tables[name].write_text("<pack><mahjong>" + "".join(
            f'<tile x="{2 * x}" y="{2 * y}" z="{z}"/>' for z in range(layers)
            for y in range(rows) for x in range(columns)) + "</mahjong></pack>")
    print("Means over seeds, now and before: processor seconds, tiles changed, targets reached")
    rows = []
    for name, target, *more in TUNINGS:
        cells = []
        for program in cli, old_cli:
            runs = [report(program, "tune", tables[name], "--target", target, *more, "--seed", seed,
                           "--seconds", 0, "-o", scratch / "out.xml")
                    for seed in range(1, 1 + int(os.environ.get("SEEDS", 3)))]
            cells += [statistics.mean(seconds for _, seconds, _ in runs),
                      statistics.mean(level["changes"] for (level,), *_ in runs),
                      sum(level["reached"] for (level,), *_ in runs)]
        print("  {:10} {:.2f}  {:5.1f} {:4.1f} {}  {:5.1f} {:4.1f} {}".format(name, target, *cells),
              f" {cells[3] / cells[0]:4.1f} times as fast", flush=True)
        rows.append(cells)
    print(f"  At least {min(row[3] / row[0] for row in rows):.1f} times as fast (target 3), with "
          f"{statistics.mean(row[1] for row in rows):.1f} tiles changed on average against "
          f"{statistics.mean(row[4] for row in rows):.1f}")


def ideas(cli, levels, scratch):
    ponds = {**split(cli, levels / "ideas.xml", scratch),
             **split(cli, levels / "ponds.xml", scratch)}
    slowest, goals = 0, {"core": [], "crux": []}
    for file in ponds.values():
        (level,), seconds, _ = report(cli, "solve", file)
        slowest = max(slowest, seconds)
        poses = [" ".join(f"{x},{y}" for x, y in pose) for pose in level["path"]]
        for aim, step in ((aim, step) for aim in goals for step in range(1, len(poses))):
            (scratch / "history").write_text("\n".join(poses[:step]))
            goals[aim].append(report(cli, "hint", file, "--set", f"aim={aim}", "--history",
                                     scratch / "history")[0][0]["goal"])
    print(f"  The slowest idea, with the program's start: {1000 * slowest:.0f} ms")
    for aim, found in goals.items():
        print(f"  Hints at the {aim} that are the next step: {found.count(1) / len(found):.0%}")
    seconds = run(cli, "solve", levels / "lake.xml")[1]
    print(f"  The lake: {seconds:.1f} s, {get_peak_megabytes():.0f} MB")
    seconds = run(cli, "generate", "--kind", "frog", "--count", 100, "--par", "6..30",
                  "-o", scratch / "made.xml")[2]
    made = report(cli, "solve", scratch / "made.xml")[0]
    pegs = [{(peg.get("x"), peg.get("y")) for peg in pond.iter("peg")}
            for pond in ElementTree.parse(scratch / "made.xml").iter("frog")]
    print(f"  {len(made)} ponds made in {seconds:.1f} s; least squeeze from par 12 on "
          f"{min(pond['squeeze'] for pond in made if len(pond['path']) > 12):.2f}; most shared "
          f"{max(len(a & b) / len(a | b) for a, b in itertools.combinations(pegs, 2)):.2f}")


def trays(cli, levels, scratch, reference):
    speeds = []
    print("Layers; times the reference; of 100 shuffled deals, those undecided and ms a deal;\n"
          "tuned by deal to 0.15 and to 0.80, the ratio in fresh plays and the seconds")
    for name, file in split(cli, levels / "trays.xml", scratch).items():
        rate = cli, "rate", file, "--threads", 1, "--plays"
        start_up = report(*rate, 1)[1]
        speeds.append(20000 / (report(*rate, 20000)[1] - start_up)
                      / reference_speed(reference, file))
        (level,), seconds, _ = report(*rate, 100, "--deal", "shuffle", "--player", "perfect")
        print(f"  {name:9} {level['layers']:2} {speeds[-1]:5.1f} {level['undecided']:3}"
              f" {10 * seconds:5.1f}", end="")
        for target in 0.15, 0.8:
            seconds = run(cli, "tune", file, "--target", target, "-o", scratch / "out.xml")[2]
            (level,), *_ = report(cli, "rate", scratch / "out.xml", "--plays", 40000, "--seed", 99)
            print(f"  {level['ratio']:.3f} {seconds:4.1f}", end="")
        print(flush=True)
    print(f"  Geometric mean: {statistics.geometric_mean(speeds):.1f} times the reference")


def get_peak_megabytes():
    return resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024


def campaign(cli, pictures, scratch):
    files = [file for file in sorted(pictures.iterdir()) if file.suffix in (".png", ".jpg", ".svg")]
    for count in 30, 500:
        made, _, seconds = report(cli, "generate", *files, "--count", count, "--breather", 5,
                                  "--by", "tiles,dig", *PHONE, "-o", scratch / "out.xml")
        print(f"  {sum(level['reached'] for level in made)} of {count} on target, {seconds:.1f} s, "
              f"{get_peak_megabytes():.0f} MB at most")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        part = globals()[sys.argv[1]]
        part(sys.argv[2], Path(sys.argv[3]), Path(folder), *sys.argv[4:])
