import sys

from sayroll.interpreter.frontends.cli.start import start

sys.exit(start())
