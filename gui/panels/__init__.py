"""The panels beside the document. A hidden panel does no work."""
