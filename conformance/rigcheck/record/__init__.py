"""`rigcheck record`: a session with a real provider becomes a spec."""
