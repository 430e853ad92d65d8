from dataclasses import FrozenInstanceError, asdict, dataclass, field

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


def test_a_class_that_ctrl_c_caught_half_made_is_made_again(monkeypatch):
    class Shove(Node):
        who: str
        dc: int = field(default=10, kw_only=True)

    def interrupted(**options):
        def make(cls):
            dataclass(init=False, **options)(cls)
            raise KeyboardInterrupt

        return make

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr("sayroll.grammar.lazy.dataclass", interrupted)
        Shove("Ann")
    assert vars(Shove("Ann", dc=12)) == {"who": "Ann", "dc": 12}
