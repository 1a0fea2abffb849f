"""Further tools, and further ways to run them."""
