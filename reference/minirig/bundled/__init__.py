"""The extensions that ship with minirig. They use only the public seams."""

from minirig.bundled import agents_md, bash, commands, compaction, edit, mcp, providers, read, skills, write

ALWAYS = (providers.setup, commands.setup)
# Each of these can be left out with `extensions.disabled`.
DEFAULTS = tuple(each.setup for each in (read, write, edit, bash, agents_md, skills, mcp, compaction))
