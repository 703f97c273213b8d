"""The API's reference page."""
