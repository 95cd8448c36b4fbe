"""What tests and benchmarks share: real servers on loopback, and players for them."""
