"""Caption scores that equal pycocoevalcap's, without Java, and the scores of targeting."""
