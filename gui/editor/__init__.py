"""The document as it is read and edited: its text or pages, with the summary drawn on them."""
