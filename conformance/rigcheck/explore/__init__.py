"""Generated cases: Hypothesis makes them, a small model says what to expect, and `run` judges them."""
