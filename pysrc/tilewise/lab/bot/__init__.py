"""The daily bot: how it plays, and the record that it keeps."""
