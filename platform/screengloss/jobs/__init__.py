"""Long actions: rows with leases, run by Celery workers or by the command that asked for them."""
