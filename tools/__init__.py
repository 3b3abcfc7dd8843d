"""The parts of `build.py`, and the programs that regenerate committed data."""
