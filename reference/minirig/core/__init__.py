"""The turn loop, and the messages, events, tools and hooks that it works with."""
