from hits.api import batches, payments, people  # noqa: F401 (they register their resources)
