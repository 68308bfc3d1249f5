"""Run the window tests named on the command line, and report them in TAP for Meson."""

import sys
import unittest


class TapResult(unittest.TestResult):
    """Prints one line for each test, however many of its parts and clean-ups fail."""

    def startTest(self, test):
        super().startTest(test)
        self.errors, self.failures, self.skipped = [], [], []

    def stopTest(self, test):
        super().stopTest(test)
        faults = self.errors + self.failures
        for _, trace in faults:
            print(trace, file=sys.stderr)
        skip = f" # SKIP {self.skipped[0][1]}" if self.skipped and not faults else ""
        print(f"{'not ok' if faults else 'ok'} {self.testsRun} {test.id()}{skip}", flush=True)


if __name__ == "__main__":
    suite = unittest.defaultTestLoader.loadTestsFromNames(sys.argv[1:])
    # With the plan first, a test that never ran fails the whole file.
    print(f"1..{suite.countTestCases()}", flush=True)
    suite.run(TapResult())
    sys.exit(0 if suite.countTestCases() > 0 else 1)
