"""Sets of tiles, and small counts on every tile, as vectors that span the whole board."""
