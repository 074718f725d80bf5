"""Loopback servers that behave as the crowd marketplaces are documented to, faults included."""
