"""Models that describe screens. The way in is `registry`, which loads torch only when it must."""
