from hits.admin import batches, payments, people  # noqa: F401 (they register their pages)
