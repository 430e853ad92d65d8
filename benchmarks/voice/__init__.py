"""How well and how quickly speech is understood. docs/voice.md gives the method."""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as in the recogniser's own process. It must be set before NumPy loads
