"""Helps to plug an agent in: writes an adapter from what can be confirmed, and checks one."""
