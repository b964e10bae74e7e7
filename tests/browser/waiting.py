"""Tests wait for what they need, and a busy machine only makes them slower."""

import time

PATIENCE_S = 60


def until(probe, what):
    """Returns the first answer of `probe` that is true."""
    deadline = time.monotonic() + PATIENCE_S
    while not (answer := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited in vain for {what}")
        time.sleep(0.05)
    return answer
