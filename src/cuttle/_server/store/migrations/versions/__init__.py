"""One script for each released schema."""
