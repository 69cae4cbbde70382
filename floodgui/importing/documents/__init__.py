"""RTF, DOCX, PDF, HTML and text files: first to lines, then to articles."""
