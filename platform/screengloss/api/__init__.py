"""The REST API's shell. Each app adds its resources from a module named `api`."""
