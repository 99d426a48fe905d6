"""The coach: hints, game review, puzzles and the analysis board, all from one seat's view."""
