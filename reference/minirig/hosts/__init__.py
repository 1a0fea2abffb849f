"""The programs around the runtime. Each consumes the same stream of events."""
