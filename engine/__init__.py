"""Skimlight's engine: read -> analyse -> rank -> steer -> select -> measure -> write."""

__version__ = "1.1.0"
