"""The command line: the only code that prints or uses the network."""
