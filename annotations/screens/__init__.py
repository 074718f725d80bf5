"""Screenshots: their files, their elements and which of them are in use."""
