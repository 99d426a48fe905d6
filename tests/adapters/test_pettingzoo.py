import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from cuttle import Game, bots
from cuttle.adapters import encoding
from cuttle.adapters.pettingzoo import env
from tests.support.games import RULE_SETS


@pytest.mark.filterwarnings("ignore:Observation space for each agent probably", "ignore:Action mask numpy array is all")
@pytest.mark.parametrize("rules", RULE_SETS)
def test_it_passes_pettingzoos_own_tests(rules):
    api_test(env(rules=rules), num_cycles=300)
    seed_test(lambda: env(rules=rules), num_cycles=100)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_agent_is_paid_by_the_result(rules):
    table, bot, paid = env(rules), bots.create("medium", seed=0), {}
    table.reset(seed=3)
    assert table.game.position() == Game(rules, seed=3).position()
    for agent in table.agent_iter():
        _, paid[agent], terminated, _, _ = table.last()
        view = table.game.view(table.possible_agents.index(agent))
        table.step(None if terminated else encoding.action_of(bot.choose(view), view))
    assert {agent for agent in paid if paid[agent] == 1} == {f"player_{seat}" for seat in table.game.result.winners}
    assert len(paid) == table.rules.players
    assert sum(paid.values()) == 0


def test_a_seed_fixes_the_later_deals_too():
    first, second = env(), env()
    for table in (first, second):
        table.reset(seed=np.int64(5))
        table.reset()
    assert first.game.position() == second.game.position() != Game(seed=5).position()


def test_an_illegal_action_resigns():
    table = env()
    table.reset(seed=0)
    table.step(encoding.action_of("pass", table.game.view(0)))
    _, reward, terminated, _, info = table.last()
    assert (reward, terminated, table.game.result.reason) == (-1, True, "resignation")
    assert "draw" in info["illegal"]


def test_misuse_is_explained():
    with pytest.raises(RuntimeError, match="reset"):
        env().step(0)
    with pytest.raises(ValueError, match="render_mode"):
        env(render_mode="rgb_array")


def test_it_renders_as_text():
    table = env(render_mode="ansi")
    table.reset(seed=1)
    assert table.render() == str(Game(seed=1))
