"""The steps from pixels to candidates. `ml.perception.candidates` runs them."""
