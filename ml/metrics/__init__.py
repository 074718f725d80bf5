"""Caption scores that equal pycocoevalcap's, without Java."""
