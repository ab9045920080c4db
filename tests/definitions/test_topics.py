"""A field's customary letters hold in that field, and no other."""

import pytest

from mathtips.definitions.conventions.topics import Topics

LEARNING = [
    "In reinforcement learning an agent acts in an environment, and a policy is judged by its reward.",
    "In each episode the agent moves from state to state, and later rewards are discounted.",
    r"The update is $$Q(s, a) = r + \gamma Q(s', a')$$",
]
TREES = [
    "A decision tree is a classifier that splits its training data at each node, down to the leaves.",
    r"Pruning weighs the impurity of a tree against its size: $$R(T) + \alpha |T|$$",
]


def test_convention_names_its_topic(shown):
    (definition,) = shown(*LEARNING, title="Q-learning")["γ"]
    assert (definition["text"], definition["source"]) == ("discount factor", "convention")
    assert "learning" in definition["topic"]


def test_article_wins_over_its_topic(shown):
    (definition,) = shown(*LEARNING, r"Here $\gamma$ is the forgetting rate.", title="Q-learning")["γ"]
    assert (definition["text"], definition["source"]) == ("forgetting rate", "article")


def test_customs_of_physics_stay_out_of_other_fields(meanings):
    assert meanings(*TREES, title="Decision tree")["T"] in ("tree", "decision tree", None)


@pytest.fixture(scope="module")
def topics():
    return Topics().all


def test_each_topic_has_a_name_of_its_own(topics):
    assert len({topic.name for topic in topics}) == len(topics)


def test_each_entry_has_a_symbol_and_a_short_meaning(topics):
    entries = [entry for topic in topics for entry in topic.entries]
    assert [each for each in entries if not (each.symbol.base and 0 < len(each.meaning.split()) <= 12)] == []
