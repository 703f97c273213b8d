"""The page that `sapper dailies report` writes."""
