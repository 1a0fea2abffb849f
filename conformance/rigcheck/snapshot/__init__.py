"""What the model is shown, as text that is the same from one launch to the next."""

from rigcheck.snapshot.view import model_view

__all__ = ["model_view"]
