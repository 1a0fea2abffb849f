"""Measures the spec's teeth: how much of minirig it reaches, and how many mechanical mutants it kills."""
