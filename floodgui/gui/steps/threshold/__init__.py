"""Step 4: the scatter plot and θ."""
