"""What every route shares: headers, problem documents, limits and the protocol."""
