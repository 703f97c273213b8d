"""Board files, read and written."""
