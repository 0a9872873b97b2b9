"""The window's dealings with files: opening, saving, exporting and recovering."""
