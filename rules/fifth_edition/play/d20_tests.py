"""The d20, with advantage and disadvantage: every check, save and attack comes here."""

from collections.abc import Sequence
from operator import attrgetter

from sayroll.interpreter.game import ATTACK, Chance, Node, Purpose, listed
from sayroll.rules.d20.amounts import Amount
from sayroll.rules.d20.basics import Modifier
from sayroll.rules.d20.rolls import Test, explain, reported
from sayroll.rules.fifth_edition.scene import SIDES, Deed, Scene
from sayroll.rules.fifth_edition.sheets import figures

EDGES = ("advantage", "disadvantage")
Causes = tuple[Sequence[str], Sequence[str]]


class Boost(Node):
    """Dice on top of a d20, such as `+1d4`."""

    sides: int
    signed: int = 1

    def __post_init__(self) -> None:
        Amount(abs(self.signed), self.sides)  # which has the limits

    def words(self) -> str:
        return f"{self.signed:+}d{self.sides}"


class Manner(Deed, kw_only=True):
    """What may be said of any d20 roll."""

    edge: tuple[str, ...] = ()
    bonus: int | None = None
    boost: tuple[Boost, ...] = ()

    @property
    def manner(self) -> str:
        added = [f"{self.bonus:+}"] if self.bonus else []
        parts = (*added, *(each.words() for each in self.boost), *(f"with {e}" for e in EDGES if e in self.edge))
        return "".join(f" {part}" for part in parts)

    def roll(
        self,
        scene: Scene,
        test: Test,
        *kinds: str,
        cuts: Sequence[int] = (),
        against: str = "",
        causes: Causes = ((), ()),
    ) -> tuple[int, int | None]:
        """The total, and the face unless the player gave a total. `causes` are of advantage and of disadvantage.

        With `cuts`, only which of those faces it reaches may be relied on, and odds try no others.
        """
        context, name = scene.context, test.owner or ""
        scene.state, held = SIDES.spend_held(scene.state, context, name, *kinds)
        added = Modifier("as stated", (self.bonus or 0) + held.modifier)
        if theirs := reported(
            context, test._replace(modifiers=(*test.modifiers, added)), of=ATTACK if "attack" in kinds else ""
        ):
            return theirs.total, None
        own = figures.edges(scene[name], *kinds) if name else ([], [])
        said = (["as stated"] * (edge in self.edge or getattr(held, edge)) for edge in EDGES)
        good, bad = ([*first, *second, *third] for first, second, third in zip(causes, own, said, strict=True))
        lean = bool(good) - bool(bad)
        face = _face(context.chance, lean, Purpose(test.label, test.owner), () if added.value or self.boost else cuts)
        faces, total = context.chance.latest, face + test.bonus + added.value
        for each in self.boost:
            more = context.chance.total(abs(each.signed), each.sides, Purpose(f"the extra d{each.sides}", test.owner))
            total += more if each.signed > 0 else -more
        if context.explains:
            explain(context, test.title, [*test.modifiers, added])
            if good or bad:
                context.because(f"Advantage: {listed(good) or 'none'}. Disadvantage: {listed(bad) or 'none'}.")
            dice = f"d20 {listed(faces)}" + f" with {EDGES[lean < 0]}, so {face}" * bool(lean)
            boosts = "".join(f" {each.words()}" for each in self.boost)
            context.work(f"{test.title}: {dice} {test.bonus + added.value:+}{boosts} = {total}{against}.")
        return total, face

    def saves(self, scene: Scene, name: str, ability: str, dc: int) -> bool:
        """A save that something else forces."""
        test = save_test(scene, name, ability)
        if must_fail(scene, test):
            return False
        kinds = ("save", test.label.lower())
        return self.roll(scene, test, *kinds, cuts=[dc - test.bonus], against=f" against DC {dc}")[0] >= dc


PLAIN = Manner()


def _face(chance: Chance, lean: int, purpose: Purpose, cuts: Sequence[int]) -> int:
    if cuts and chance.explores:
        faces = [(1, *cuts)[chance.band(20, cuts)] for _ in range(1 + abs(lean))]
        return max(faces) if lean > 0 else min(faces)
    return chance.die(20, purpose) if not lean else (chance.highest if lean > 0 else chance.lowest)(2, 20, purpose)


def save_test(scene: Scene, name: str, ability: str) -> Test:
    """Of "strength or dexterity", the better."""
    saves = (f"{each} save" for each in ability.split(" or "))
    return max(
        (Test(save.capitalize(), figures.parts(scene[name], save), name) for save in saves), key=attrgetter("bonus")
    )


def must_fail(scene: Scene, test: Test) -> bool:
    rules = scene[test.owner].rules if test.owner and test.label in ("Strength save", "Dexterity save") else ()
    if cause := next((rule.name for rule in rules if rule.fails_saves), ""):
        scene.context.tell(f"{test.owner} is {cause}, and so fails a {test.label}.")
    return bool(cause)
