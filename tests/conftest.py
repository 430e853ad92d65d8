import gc
import os
import sys
import tempfile
from pathlib import Path

import pytest

from tests.support.paths import CACHE

pytest.register_assert_rewrite("tests.support.table", "tests.support.transcripts")


def pytest_configure():
    gc.set_threshold(50_000, 20, 100)  # the default spends a sixth of the run searching grammars that are kept
    os.environ["SAYROLL_DEBUG"] = "1"  # a fault in the shell raises instead of becoming a reply
    os.environ["SAYROLL_CACHE"] = str(CACHE / "sayroll")
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as in the recogniser's own process
    os.environ.pop("SAYROLL_MODEL", None)
    if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):  # or each child process compiles all the source again
        os.environ["PYTHONPYCACHEPREFIX"] = str(CACHE / "bytecode")


@pytest.fixture(autouse=True)
def home(monkeypatch):
    """No test touches the real user's campaigns or preferences."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:  # Windows will not delete an open campaign
        monkeypatch.setenv("SAYROLL_HOME", folder)
        yield Path(folder)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI") and sys.platform == "linux" and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"A skip fails under CI on Linux: {report.longrepr}"
    return report
