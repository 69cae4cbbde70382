"""Step 1: files, cleaning and reading."""
