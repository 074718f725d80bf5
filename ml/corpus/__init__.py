"""What a body of captions is like: its size, its topics and how predictable it is."""
