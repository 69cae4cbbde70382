"""Words, keywords, reprints and the document-term matrix."""
