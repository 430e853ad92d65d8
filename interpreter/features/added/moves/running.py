"""One playing of a move. It is a pure rule: its lines change a Party, and only `say` speaks."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, cast

from sayroll.interpreter.core.rolling import Rolling
from sayroll.interpreter.features.added.moves.syntax import Reroll, Rule, TableRoll
from sayroll.interpreter.features.added.phrases import OwnedDice
from sayroll.interpreter.features.added.schema import CHARACTER, NUMBERS, Field, named
from sayroll.interpreter.features.added.sheets import Characters, Party
from sayroll.interpreter.features.macros.flow import Steering, blamed_on, result_of, unknown_variable
from sayroll.interpreter.features.macros.limits import MAX_DEPTH, MAX_ITEMS, Budget, too_deep
from sayroll.interpreter.features.macros.places import ScriptError, Unmet, shorten
from sayroll.interpreter.features.macros.pools import Pool, UnreadPool
from sayroll.interpreter.features.macros.syntax import LOOPS, Row, Statement, Table, total_of
from sayroll.interpreter.features.macros.tables import Drawing, sentence
from sayroll.interpreter.features.macros.values import Value, each_of, fact_key, number, same, written
from sayroll.interpreter.game import COMMON, PARTY, Context, Purpose, Refusal, listed

if TYPE_CHECKING:
    from sayroll.interpreter.features.odds.exploring import Exploring

T = TypeVar("T")

FATE_FACES = range(-1, 2)
MAX_SIDES = 1000
ALWAYS = ("everyone", "party", "shared", "turn", "round", "waiting", "last")
"""The variables that any move may read."""

Returning = list[Value] | None
"""What a `return` gives, on its way out of the blocks around it."""


@dataclass
class Rules:
    roster: Characters
    steps: dict[str, Rule] = field(default_factory=dict)  # by their words, with `$` for each value
    whens: dict[str, Rule] = field(default_factory=dict)  # by the field's key
    tables: dict[str, Table] = field(default_factory=dict)  # by key

    def with_moves(self, moves: Sequence[Rule]) -> list[Rule]:
        return [*moves, *self.steps.values(), *self.whens.values()]

    def watching(self, field: Field) -> Rule | None:
        return self.whens.get(fact_key(field.name))

    def step(self, call: Statement) -> Rule:
        if call.name not in self.steps:
            from difflib import get_close_matches

            close = [self.steps[name].usage for name in get_close_matches(call.name[:100], self.steps, 1)]
            raise Refusal("No step has these words.", suggestions=close)
        return self.steps[call.name]


@contextmanager
def _plainly() -> Iterator[None]:
    """For a refusal that is the player's to mend, and not the author's."""
    try:
        yield
    except Refusal as refusal:
        raise Unmet(refusal.message) from None


class Run(Steering):
    def __init__(
        self,
        rules: Rules,
        state: Party,
        context: Context,
        arguments: Mapping[str, Value] = {},
        owner: str | None = None,
    ) -> None:
        super().__init__({}, Budget())
        self.state, self._start = state, state
        self._rules, self._roster, self._context = rules, rules.roster, context
        self._arguments, self._owner, self._explains = arguments, owner, context.explains
        self.last: Mapping[str, Value] = {}  # the result of the latest step, or the command that is being amended
        self.said: list[str] = []
        self.rolled: list[str] = []
        self.reported: dict[str, Any] = {}
        self.amended: dict[str, Value] = {}
        self._touched: dict[tuple[str, str], Field] = {}
        self._places: dict[str, range] = {}  # of each variable's latest dice, among all that were drawn
        self._has_pool = False  # one that is unread, which keeps what each case has read of it
        self._read: set[tuple[str, str]] = set()
        self._told: set[tuple[str, str]] = set()
        self._watched: set[tuple[str, str]] = set()  # whose `when` is running, and is not set off again

    def for_players(self, work: Callable[..., T], *arguments: Any) -> T:
        """Around the whole run. Under odds, its steps count against their budget."""
        try:
            result = work(*arguments)
        except ScriptError as error:
            raise error.for_a_player() from None
        except RecursionError:
            raise too_deep() from None
        if self._context.chance.explores:
            cast("Any", self._context.chance).budget.spend(self.budget.steps)
        return result

    def explore(self, move: Rule, command: object) -> tuple[int | None, str | None]:
        """Like `follow`, under odds. The first lines, which go alike in every case, are played only in the first."""
        chance, key = cast("Exploring", self._context.chance), (command, self.state)
        done, returned = 0, None
        if progress := chance.marked(key):
            done, self.state, self.last, variables, touched = progress
            self.variables, self._touched = variables.copy(), touched.copy()
        for statement in move.silent_body[done:]:
            if not (progress or self._has_pool or chance.has_branched):
                chance.mark(key, (done, self.state, self.last, self.variables.copy(), self._touched.copy()))
            if (returned := self._block((statement,))) is not None:
                break
            done += 1
        return self._result(returned)

    def follow(self, rule: Rule, variables: dict[str, Value]) -> tuple[int | None, str | None]:
        """Its total and outcome. With no `return`, those of its latest step."""
        outer, self.variables = self.variables, variables
        returned = self._block(rule.body if self._explains else rule.silent_body)
        self.variables = outer
        return self._result(returned)

    def _result(self, returned: Returning) -> tuple[int | None, str | None]:
        return result_of(returned or [self.last.get("total"), self.last.get("outcome")])

    # Reading

    def variable(self, path: tuple[str, ...]) -> Value:
        name, rest = path[0], path[1:]
        if name in self.variables:
            value = self.variables[name]
        elif name in self._arguments:
            value = self._arguments[name]
        elif name == "last":
            value, rest = self.last.get(rest[0]) if rest else None, rest[1:]
        else:
            value = self._at_the_table(name)
        return self.fact(written(value), rest) if rest else value

    def sides(self) -> Mapping[str, str]:
        state, roster = self.state, self._roster
        return {who: roster.side(state, who) for who in state.characters if roster.kind(state, who) == CHARACTER}

    def _at_the_table(self, name: str) -> Value:
        order = self.state.kit.order
        match name:
            case "everyone" | "party":
                return tuple(who for who, side in self.sides().items() if name == "everyone" or side == PARTY)
            case "shared":
                return COMMON
            case "turn":
                return order.turn or None
            case "round":
                return order.round
            case "waiting":
                return tuple(self._roster.turns.waiting(self.state))
        raise unknown_variable(name, [*self.variables, *self._arguments, *ALWAYS])

    def fact(self, owner: str, path: tuple[str, ...]) -> Value:
        roster, state, key = self._roster, self.state, fact_key(path[0])
        is_sheet = owner in state.characters or owner == COMMON
        if is_sheet and (found := named(roster.fields(state, owner), key)):
            value = roster.value(state, owner, found)
            self._read.add((owner, found.name))
        elif key in (row := roster.schema.row_of(owner)):
            value = row[key]
        else:
            raise Refusal(f'{shorten(owner, 60)} has no "{shorten(path[0], 40)}".')
        return self.fact(written(value), path[1:]) if path[1:] else value

    # Doing

    def _block(self, body: Sequence[Statement]) -> Returning:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise too_deep()
        returned = None
        for statement in body:
            if deed := self._DEEDS.get(statement.keyword):
                try:
                    self.budget.step()
                    returned = deed(self, statement)
                except Refusal as refusal:
                    raise blamed_on(statement, refusal) from None
                if returned is not None:
                    break
        self.depth -= 1
        return returned

    def _if(self, choice: Statement) -> Returning:
        body = self.branch_of(choice)
        return self._block(body) if body else None

    def _loop(self, loop: Statement) -> Returning:
        items, turn = self.items_of(loop), 0
        while self.begins(loop, items, turn):
            if (returned := self._block(loop.body)) is not None:
                return returned
            turn += 1
        return None

    def _return(self, statement: Statement) -> Returning:
        return [value.value(self) for value in statement.values]

    def _let(self, statement: Statement) -> None:
        self.variables[statement.name] = statement.values[0].value(self)

    def _call(self, call: Statement) -> None:
        step, arguments = self._rules.step(call), {}
        for at, value in enumerate(call.values):
            arguments[step.takes[at]] = value.value(self)
        total, outcome = self.follow(step, arguments)
        self.last = {"total": total, "outcome": outcome}

    def _report(self, statement: Statement) -> None:
        if not self._context.chance.defers:  # or reading a die would make more cases of it, for nobody
            value = statement.values[0].value(self)
            self.reported[fact_key(statement.name)] = list(value) if isinstance(value, tuple | Pool) else value

    def _amend(self, statement: Statement) -> None:
        self.amended[statement.name] = statement.values[0].value(self)

    def _ask(self, statement: Statement) -> None:
        """With one option, or none, there is nothing to ask."""
        prompt, *options = statement.values
        by_words = {written(each): each for each in each_of(o.value(self) for o in options) if each is not None}
        if len(by_words) < 2:
            answer = next(iter(by_words.values()), None)
        else:
            question = written(prompt.value(self))
            if self._owner and self._owner not in question:  # each of a group has their own answer
                question = f"{self._owner}: {question}"
            answer = by_words[self._context.choose(question, list(by_words))]
        self.variables[statement.name] = answer

    def _say(self, statement: Statement) -> None:
        """A change that it tells is not told again."""
        if all(condition.holds(self) for condition in statement.values[1:]):
            self._read.clear()
            self.said.append(text := written(statement.values[0].value(self)))
            self.budget.write(text)
            self._told |= self._read

    def _roll(self, statement: Statement) -> None:
        if type(statement) is TableRoll:
            self._roll_on(statement)
        elif (chance := self._context.chance).explores:
            self.variables[statement.name] = self._dice(statement)
        else:
            first = len(chance.drawn)
            self.variables[statement.name] = self._dice(statement)
            if type(statement) is Reroll:
                chance.drop(self._places.get(statement.name, ()))
            self._places[statement.name] = range(first, len(chance.drawn))

    def _roll_on(self, statement: TableRoll) -> None:
        """Its row is always told, since the move may go on to another result."""

        def note(table: Table, face: int | str, row: Row) -> None:
            self.budget.step()
            self.budget.write(row.text)
            if self._explains:
                self.rolled.append(f"{table.name} {face}")

        table, chance = cast("Table", statement.table), self._context.chance
        owner, *given = [value.value(self) for value in statement.values[3:]]
        if (owner := owner or self._owner) and isinstance(chance, Rolling):
            chance = OwnedDice(chance, written(owner))
        face = max(table.possible[0], min(int(number(given[0])), table.possible[-1])) if given else None
        drawing = Drawing(chance, self._rules.tables.get, lambda dice: total_of(dice, chance), note)
        text, total = drawing.result(table, face)
        self._context.tell(sentence(f"{table.name}: {text}"))
        self.last = {"total": total, "outcome": text}

    def _dice(self, statement: Statement) -> Value:
        many, sides, bonus, owner = [value.value(self) for value in statement.values]
        count, faces = int(number(many)), FATE_FACES if sides is None else range(1, int(number(sides)) + 1)
        if count < 0:  # penalties have taken more dice than there were
            count = 0
        if not (count <= MAX_ITEMS and 0 < len(faces) <= MAX_SIDES):
            raise Unmet(f"A move rolls 0 to {MAX_ITEMS:,} dice, with 1 to {MAX_SIDES:,} sides.")
        chance, added = self._context.chance, 0 if bonus is None else number(bonus)
        if chance.explores:
            if statement.keyword == "pool":
                self._has_pool = True
                return UnreadPool(cast("Any", chance), count, faces)
            return chance.total(count, len(faces)) + (added - 2 * count if sides is None else added)
        label = "new " * (type(statement) is Reroll) + statement.name.replace("_", " ")
        purpose = Purpose(label, written(owner) if owner else self._owner)
        whose = f"{purpose.owner}'s " * (purpose.owner != self._owner)
        if bonus is not None and (total := chance.reported_total(purpose, bonus=int(added))) is not None:
            self.rolled.append(f"{whose}{label} {total} in total")
            return total
        with _plainly():
            if sides is None or statement.keyword == "pool":
                shown = list(chance.several(count, "dF" if sides is None else f"d{len(faces)}", faces, purpose))
            else:
                shown = list(chance.summed(count, len(faces), purpose))
        self.rolled.append(f"{whose}{label} {', '.join(map(str, shown)) or 'none'}")
        return Pool(shown) if statement.keyword == "pool" else sum(shown) + added

    def _add_sheet(self, statement: Statement) -> None:
        kind, name = statement.name, written(statement.values[0].value(self))
        if kind not in self._roster.schema.kinds:
            raise Refusal(f'There is no kind of sheet called "{kind}".')
        with _plainly():
            self.state = self._roster.added(self.state, name, kind)

    def _change(self, statement: Statement) -> None:
        how, target = statement.keyword, statement.values[0]
        value = statement.values[1].value(self) if statement.values[1:] else None
        if target.tokens in (("turn",), ("round",)):
            return self._move_on(target.tokens[0], value)
        if target.rule == "fact":
            who, name = (written(part.value(self)) for part in target.parts)
        else:
            who, name = written(self.variable(target.tokens[:1])), target.tokens[1]
        field = self._roster.field(self.state, who, name)
        now = self._roster.value(self.state, who, field)
        items = [written(item) for item in each_of([now]) if item is not None] if how in ("add", "remove") else []
        match how:
            case "gains" | "loses":
                value = number(now) + number(value) * (1 if how == "gains" else -1)
            case "add":
                value = (*items, *map(written, each_of([value])))
            case "remove":
                at = next((at for at, item in enumerate(items) if same(item, value)), len(items))
                value = (*items[:at], *items[at + 1 :])
            case "clear":
                value = field.start if field.sort in (*NUMBERS, "flag") else None
        return self.put(who, field, value)

    def put(self, who: str, field: Field, value: Value) -> None:
        """Set a field, and then follow its `when`, which sees the value as it was wanted, past any limit."""
        old, place = self._roster.value(self.state, who, field), (who, field.name)
        self.state = self._roster.with_value(self.state, who, field, value)
        self._touched[COMMON if field.shared else who, field.name] = field
        self._told.discard(place)
        if value != old and place not in self._watched and (when := self._rules.watching(field)):
            self._watched.add(place)
            last = self.last
            self.follow(when, {"who": who, "old": old, "new": value})
            self._watched.remove(place)
            self.last = last

    def _move_on(self, what: str, value: Value) -> None:
        order = self.state.kit.order
        gone: tuple[str, ...] = ()
        if what == "round":
            order = replace(order, round=int(number(value))) if order else order
        elif value is None:
            order = type(order)()
        elif (who := written(value)) in self.state.characters:
            had_it = [order.turn] if order and not order.begun else []  # the first of an order that was listed
            counts = order.counts if who in order.counts else order.counts.set(who, 0)
            order = replace(order, counts=counts, turn=who, round=order.round or 1, begun=True)
            gone = tuple(dict.fromkeys((*self.state.gone, *had_it, who)))
        else:
            raise Refusal(f'There is no sheet called "{shorten(who, 60)}" to have the turn.')
        self.state = replace(self.state, kit=replace(self.state.kit, order=order), gone=gone)

    _DEEDS: ClassVar[Mapping[str, Callable[["Run", Statement], Returning]]] = {
        "if": _if,
        **dict.fromkeys(LOOPS, _loop),
        "return": _return,
        "let": _let,
        "expect": Steering.expect,
        "call": _call,
        "report": _report,
        "amend": _amend,
        "ask": _ask,
        "say": _say,
        "roll": _roll,
        "pool": _roll,
        "new": _add_sheet,
        **dict.fromkeys(("gains", "loses", "set", "add", "remove", "clear"), _change),
    }
    """By keyword. A wording does nothing when the move is played."""

    # Telling

    def _is_new(self, who: str) -> bool:
        return who not in self._start.characters and who != COMMON

    def _changes(self) -> Iterator[tuple[str, Field, Value, Value]]:
        for (who, _), each in self._touched.items():
            old = None if self._is_new(who) else self._roster.value(self._start, who, each)
            if not each.hidden and old != (new := self._roster.value(self.state, who, each)):
                yield who, each, old, new

    def consequences(self) -> tuple[str, ...]:
        if not self._touched:
            return ()
        sums = ((who, each.name, old, new) for who, each, old, new in self._changes() if type(old) is int)
        return tuple(
            f"{who} {'gains' if number(new) > number(old) else 'loses'} {name}" for who, name, old, new in sums
        )

    def changes(self, apart_from: tuple[str, Field] | None = None) -> str:
        """`Cross has stress 2 of 9; Arlyn has stress 1 of 9.`"""
        told: dict[str, list[str]] = {}
        for who, each, _, new in self._changes():
            is_known = apart_from and apart_from[1] == each and who in (apart_from[0], COMMON)
            if not (is_known or (who, each.name) in self._told or (self._is_new(who) and self.said)):
                cell = self._roster.cell(self.state, who, each)
                told.setdefault(who, []).append(f"no {each.name}" if new in (None, ()) else f"{each.name} {cell}")
        clauses = [f"{who} now has {listed(cells)}" for who, cells in told.items()]
        if (turn := self.state.kit.order.turn) and turn != self._start.kit.order.turn and not self.said:
            clauses.append(f"it is {turn}'s turn")
        joined = "; ".join(clauses)
        return joined and f"{joined[0].upper()}{joined[1:]}."

    def tell_changes(self, apart_from: tuple[str, Field] | None = None) -> None:
        self.tell_dice()
        if self._context.explains and (changes := self.changes(apart_from)):
            self._context.tell(changes)

    def tell_dice(self) -> None:
        if self.rolled:
            dice = shorten("; ".join(self.rolled), 400)
            is_brief = len(dice) < 100 and not self._context.discreet  # an amendment may have rolled new ones
            (self._context.tell if is_brief else self._context.work)(f"Rolled: {dice}.")
