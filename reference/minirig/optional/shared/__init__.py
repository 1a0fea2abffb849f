"""What several optional extensions have in common."""
