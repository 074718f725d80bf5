"""The paper's pipeline: BERT suggests words, voters turn them into icon classes, and text is the fallback."""
