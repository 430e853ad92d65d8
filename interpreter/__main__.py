import sys

from sayroll.interpreter.cli.main import main

sys.exit(main())
