"""Bounds on input: far above any real study, and below what would exhaust a server."""

MB = 1024**2

ZIP_ENTRIES = 1_000_000
EXPANSION = 250  # unpacked bytes per packed byte, in a zip or a gzip file
FREE_EXPANSION = 32 * MB  # up to this size, any ratio is harmless
IMAGE_BYTES = 100 * MB
IMAGE_PIXELS = 80_000_000
DOCUMENT_BYTES = 1024 * MB  # JSON and XML files are parsed whole
LINE_LENGTH = 16 * MB
NAME_BYTES = 2000  # keys, ids and the like, which PostgreSQL cannot index much beyond this
NESTING = 200


def expands_too_far(packed: int, unpacked: int) -> bool:
    return unpacked > max(FREE_EXPANSION, packed * EXPANSION)
