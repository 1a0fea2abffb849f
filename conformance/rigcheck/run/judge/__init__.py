"""The matchers. Each returns quietly or raises Breach."""

from rigcheck.run.judge.expect import judge

__all__ = ["judge"]
