"""The files that the commands read and keep."""
