"""Matches between bots: fair deals, honest intervals, and forfeits for bots that misbehave."""
