"""Step 3: training, and ticking topics."""
