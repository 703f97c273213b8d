"""What an operator sees: the health report, its dashboard, and the same for Prometheus."""
