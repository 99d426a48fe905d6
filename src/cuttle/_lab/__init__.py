"""What makes the data that ships: the networks, the puzzles and the strategy figures."""
