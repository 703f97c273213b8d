"""The compiled inner loops. Everything that they call lives here too: see `jit`."""
