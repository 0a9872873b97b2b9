"""What the fuzzy methods are built from: features, rules and inference."""
