"""Fits the weights of the advisor's estimate to games that it plays."""
