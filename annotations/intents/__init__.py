"""The intent task: what workers would want on a screen, where they would tap, and the masks."""
