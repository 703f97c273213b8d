"""The published checks, which anyone can run again with `sapper audit`."""
