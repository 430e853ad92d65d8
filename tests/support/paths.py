import os
from pathlib import Path

ROOT = Path(__file__).parents[2]
CACHE = Path(os.environ.get("SAYROLL_TEST_CACHE", ROOT / ".cache"))
