"""The extensions that ship with minirig. They use only the public seams."""

from minirig.bundled import agents_md, bash, edit, mcp, read, skills, write

DEFAULTS = (read.setup, write.setup, edit.setup, bash.setup, agents_md.setup, skills.setup, mcp.setup)
