"""The Django side of the plain packages: each job reads rows, computes, and writes rows."""
