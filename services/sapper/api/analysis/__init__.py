"""Loss analysis, hints and reviews. No position or game is stored or logged."""
