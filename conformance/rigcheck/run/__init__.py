"""Stage 5: runs a case against an agent, and yields a verdict with its transcript."""
