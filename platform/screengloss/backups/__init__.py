"""A whole study in one file, whichever database and store it came from or goes to."""
