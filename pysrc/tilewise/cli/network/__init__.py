"""The only code that talks to outside services."""
