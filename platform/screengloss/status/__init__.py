"""What is running, what is waiting and what is wrong, read from the database so that any host can tell."""
