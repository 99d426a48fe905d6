"""Everything that a table shows one seat, as JSON, for the browser and the terminal alike.

A table that draws a scene needs no rules of its own: the scene lists the legal moves, says why the others are barred,
and tells what each would do.
"""

from cuttle._scene.build import Scene, scene, view_scene
from cuttle._scene.card_texts import guide, house_rules, rule_sentences, rules_title

__all__ = ["Scene", "guide", "house_rules", "rule_sentences", "rules_title", "scene", "view_scene"]
