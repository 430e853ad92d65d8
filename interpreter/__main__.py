import sys

from sayroll.interpreter.cli.start import start

sys.exit(start())
