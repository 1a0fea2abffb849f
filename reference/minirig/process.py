"""The public home of `Command`, which runs a program so that all that it starts can be stopped."""

from minirig.shell.process import Command, Sink

__all__ = ["Command", "Sink"]
