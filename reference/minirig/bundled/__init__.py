"""The extensions that ship with minirig. They use only the public seams."""

from minirig.bundled import bash, edit, read, write

DEFAULTS = (read.setup, write.setup, edit.setup, bash.setup)
