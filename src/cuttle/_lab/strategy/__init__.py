"""Measuring strategy by experiments on self-play."""
