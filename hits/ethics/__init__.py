"""What workers and ethics boards are owed: records, disputes, erasure and a log of who saw identities."""
