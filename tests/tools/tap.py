"""Runs the unittest module that is named, and reports each case to Meson as TAP."""
import sys
import unittest
from pathlib import Path


class Result(unittest.TestResult):
    def startTest(self, test):
        super().startTest(test)
        self.seen = len(self.errors), len(self.failures), len(self.skipped)

    def stopTest(self, test):
        faults = self.errors[self.seen[0]:] + self.failures[self.seen[1]:]
        skip = "".join(f" # SKIP {reason}" for _, reason in self.skipped[self.seen[2]:])
        print("not ok" if faults else "ok", self.testsRun, test.id() + skip, flush=True)
        for case, trace in faults:
            print(case, trace, sep="\n", file=sys.stderr)


sys.path[0] = str(Path(__file__).parent.parent)
result = Result()
unittest.defaultTestLoader.loadTestsFromName(sys.argv[1]).run(result)
print(f"1..{result.testsRun}")
sys.exit(not result.wasSuccessful() or result.testsRun == 0)
