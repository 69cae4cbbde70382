"""The steps, as the window and the command line both call them."""
