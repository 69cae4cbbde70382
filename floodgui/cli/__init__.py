"""The command line. It opens the window, or does the job without one."""
