"""Stage 2: turns neutral steps into one agent's argv, files and tool calls."""
