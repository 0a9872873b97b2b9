"""The window: it shows state and takes input, and computes nothing."""
