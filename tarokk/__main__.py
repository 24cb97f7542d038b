import sys

from tarokk.cli.main import main

sys.exit(main())
