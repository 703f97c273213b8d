"""The HTTP API, with a module or a folder for each feature."""
