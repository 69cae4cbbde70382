"""One module or package for each step down the left of the window."""
