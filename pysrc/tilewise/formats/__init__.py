"""What comes in and goes out: share grids, links, word files and screenshots."""
