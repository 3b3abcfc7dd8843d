"""One benchmark a file. `python build.py bench NAME` calls its `main`."""
