"""The worker's pages. They use no cookie: the signed address is the credential."""
