import sys

from minirig.cli import main

sys.exit(main())
