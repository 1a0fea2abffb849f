"""The seam between the turn loop and a model, and the providers that ship with minirig."""
