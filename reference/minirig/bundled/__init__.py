"""The extensions that ship with minirig. They use only the public seams."""

from minirig.bundled import agents_md, bash, commands, edit, mcp, providers, read, skills, write

ALWAYS = (providers.setup, commands.setup)
# Each of these can be left out with `extensions.disabled`.
DEFAULTS = (read.setup, write.setup, edit.setup, bash.setup, agents_md.setup, skills.setup, mcp.setup)
