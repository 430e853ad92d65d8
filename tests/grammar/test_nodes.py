from dataclasses import FrozenInstanceError, asdict, dataclass

import pytest

from sayroll.grammar.nodes import Node


@pytest.mark.parametrize("decorate", [lambda cls: cls, dataclass(frozen=True), dataclass(frozen=True, slots=True)])
def test_a_node_is_a_frozen_dataclass_with_or_without_a_decorator(decorate):
    class Act(Node):
        who: str

    @decorate
    class Shove(Act):
        feet: int = 5

    assert asdict(Shove("Mae")) == {"who": "Mae", "feet": 5}
    assert len({Shove("Mae"), Shove("Mae", 5), Shove("Mae", 10)}) == 2
    with pytest.raises(FrozenInstanceError):
        Shove("Mae").feet = 10
