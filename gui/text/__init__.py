"""Long text on the screen, as the editor and the summary both show it."""
