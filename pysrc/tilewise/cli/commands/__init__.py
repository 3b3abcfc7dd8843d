"""The commands: `tilewise NAME` is the module NAME of this package.

A module's docstring is its help. `configure(parser)` adds its arguments, and `run(args)` does the work and
may return an exit status.
"""
