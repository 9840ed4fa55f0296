"""A pytest plugin that reports in TAP, one line a test, for Automake's driver."""

import os


class TapReport:
    def __init__(self, descriptor):
        os.set_inheritable(descriptor, False)
        self.stream = os.fdopen(descriptor, "w", buffering=1, encoding="utf-8", errors="backslashreplace")
        self.count = 0
        self.phases = []

    def pytest_collectreport(self, report):
        if not report.passed:
            self.write(report)

    def pytest_runtest_logreport(self, report):
        self.phases.append(report)

    def pytest_runtest_logfinish(self):
        # A test is as bad as the worst of its set-up, call and teardown.
        self.write(max(self.phases, key=lambda report: (report.failed, report.skipped)))
        self.phases.clear()

    def pytest_unconfigure(self):
        # With no plan, the driver reports an error: as it should when nothing ran, or Python crashed.
        if self.count:
            print(f"1..{self.count}", file=self.stream)
        self.stream.close()

    def write(self, report):
        self.count += 1
        # A bare "#" in a name would start a directive.
        line = f"{self.count} - " + report.nodeid.replace("#", "\\x23")
        if report.failed:
            lines = [f"not ok {line}", *(f"# {text}" for text in report.longreprtext.splitlines())]
        elif report.skipped and hasattr(report, "wasxfail"):
            lines = [f"not ok {line} # TODO {one_line(report.wasxfail)}"]
        elif report.skipped:
            lines = [f"ok {line} # SKIP {one_line(report.longrepr[2].removeprefix('Skipped: '))}"]
        else:
            lines = [f"ok {line}"]
        print(*lines, sep="\n", file=self.stream)


def one_line(text):
    return " ".join(text.split())
