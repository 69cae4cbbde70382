import sys

from floodgui.cli.main import main

sys.exit(main())
