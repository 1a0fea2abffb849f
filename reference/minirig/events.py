"""The public home of the event classes."""

from minirig.core.events import *  # noqa: F403
