"""The analysis board: a position as one seat knows it, played on with the unknown cards left unknown."""
