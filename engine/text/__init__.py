"""From text to sentences and words: languages, structure, boundaries and terms."""
