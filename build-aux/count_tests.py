#!/usr/bin/python3
"""Print "PASSED FAILED SKIPPED" for the last `meson test` in a build folder.

Meson counts programs; this counts the test cases inside those that speak TAP, and says on
standard error why any was skipped.
"""

import json
import re
import sys
from collections import Counter
from pathlib import Path

CASE = re.compile(r"^(not ok|ok) \d+ ?(.*)$", re.MULTILINE)


def count_program(result: str, output: str) -> Counter[str]:
    """Count one program's cases. A program that fails outside any case is one failure."""
    counts: Counter[str] = Counter()
    for verdict, name in CASE.findall(output):
        if "# SKIP" in name:
            print(f"skipped: {name}", file=sys.stderr)
            counts["skipped"] += 1
        else:
            counts["passed" if verdict == "ok" else "failed"] += 1
    if result not in ("OK", "SKIP"):
        counts["failed"] = max(counts["failed"], 1)
    elif not counts:
        counts["passed" if result == "OK" else "skipped"] = 1
    return counts


def main() -> None:
    log = Path(sys.argv[1]) / "meson-logs" / "testlog.json"
    total: Counter[str] = Counter()
    for line in log.read_text(encoding="utf-8").splitlines():
        program = json.loads(line)
        total += count_program(program["result"], program["stdout"])
    print(total["passed"], total["failed"], total["skipped"])


if __name__ == "__main__":
    main()
