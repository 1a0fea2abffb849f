"""What the terminal host adds to its plain display. It asks for these extensions by default."""
