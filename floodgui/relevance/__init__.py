"""Deciding what is relevant, and measuring how well that works."""
