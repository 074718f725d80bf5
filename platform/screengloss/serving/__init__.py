"""`serve`: the web server, the Celery workers and the clock, as children of one process."""
