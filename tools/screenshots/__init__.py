"""Tools for the screenshot reader: its letter model, drawn boards and the accuracy check."""
