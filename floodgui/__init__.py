"""Keep the news articles that are about your hazard, by point and click."""

__version__ = "0.1.0"
