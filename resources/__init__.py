"""Presets, the sample, icons and translations."""
