"""Bookkeeping that lets the greedy methods rank a whole book exactly."""
