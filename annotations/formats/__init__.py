"""Files in and out. This package knows records and bytes, and nothing of Django or the database."""
