"""The bars and small parts around the document."""
