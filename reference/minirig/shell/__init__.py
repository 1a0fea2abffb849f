"""Processes, background jobs, and the notices of their exits."""
