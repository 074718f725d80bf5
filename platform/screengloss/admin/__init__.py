"""The staff side: Django's admin, themed, with access by role."""
