"""Budgets and the ledger: what is owed, and how each payout is made once."""
