"""The weekly fastest times. There are no accounts: the server replays each win."""
