"""The editor's desk: the calendar of Dailies, and the leaderboard's moderation."""
