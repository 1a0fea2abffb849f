"""The matchers. Each field stands beside the method that judges it."""
