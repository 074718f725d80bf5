"""The caption task: what workers are asked, and how it is published."""
