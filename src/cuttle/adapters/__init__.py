"""Cuttle in the shapes that research libraries expect: `pettingzoo`, `gymnasium` and `openspiel`.

All three wrap the one engine, and share the actions and the observation of `encoding`.
"""
