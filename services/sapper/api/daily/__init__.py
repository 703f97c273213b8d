"""The Daily Minefield."""
