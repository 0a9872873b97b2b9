"""What methods, measures and the window share, each built once by `Analysis.derived`."""
