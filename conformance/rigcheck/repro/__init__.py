"""`rigcheck repro`: one case as a script that needs only the standard library and the agent."""
