"""Stage 3: the scripted model. One module for each wire, behind one neutral request."""
