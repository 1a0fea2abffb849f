"""Stage 1: YAML specs, loaded into frozen models."""
