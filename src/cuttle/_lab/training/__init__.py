"""Learning the networks by self-play: `selfplay` plays, `learner` learns, `run` keeps them going."""
