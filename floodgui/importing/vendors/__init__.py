"""One module for each news database. They work on lines, whatever file those came from."""
