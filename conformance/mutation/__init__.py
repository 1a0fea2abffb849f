"""Measures how much of minirig it reaches, and how many mechanical mutants it kills."""
