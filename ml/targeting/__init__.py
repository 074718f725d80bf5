"""From an intent and a screenshot to the area to tap."""
