"""The queue, verdicts, audits and agreement between authors."""
