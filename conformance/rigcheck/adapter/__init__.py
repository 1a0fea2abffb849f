"""Stage 2: turns neutral steps into one agent's argv, files and tool calls."""

from rigcheck.adapter.custom import PythonAdapter
from rigcheck.errors import Unsupported

__all__ = ["PythonAdapter", "Unsupported"]
