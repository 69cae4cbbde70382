"""Step 5: labels, quality and better filters."""
