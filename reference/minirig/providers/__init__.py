"""The seam between a session and a model, and the wires that ship with minirig."""
