"""A game made from a .dsl file."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from sayroll.grammar.parser.matchers import MAX_NAME_LENGTH
from sayroll.grammar.parser.words import is_printable
from sayroll.grammar.people import THE_PARTY
from sayroll.interpreter.core.catalog import game_id
from sayroll.interpreter.features.added.declaring import declare
from sayroll.interpreter.features.added.entries import entries_of
from sayroll.interpreter.features.added.moves import throws
from sayroll.interpreter.features.added.moves.building import commands_of, sample_of
from sayroll.interpreter.features.added.moves.flows import Flows
from sayroll.interpreter.features.added.moves.linking import link
from sayroll.interpreter.features.added.moves.misuses import refuse_sums_as_pools
from sayroll.interpreter.features.added.moves.parts import rolls_of
from sayroll.interpreter.features.added.moves.reading import DECLARATIONS, GameBlocks, name_of
from sayroll.interpreter.features.added.moves.running import Rules
from sayroll.interpreter.features.added.moves.slots import choice_terminal, column_terminal, verbs_of
from sayroll.interpreter.features.added.moves.syntax import Declaration, Rule
from sayroll.interpreter.features.added.number_commands import ChangeScore, SetScore
from sayroll.interpreter.features.added.phrases import example, phrase
from sayroll.interpreter.features.added.schema import CHARACTER, NUMBERS, Schema
from sayroll.interpreter.features.added.sheet_commands import OUTSIDERS, NewCharacter, ShowScore
from sayroll.interpreter.features.added.sheets import Characters, Party
from sayroll.interpreter.features.added.text_commands import ShowTexts, StrikeOut, WriteIn
from sayroll.interpreter.features.macros import syntax
from sayroll.interpreter.features.macros.files import Files
from sayroll.interpreter.features.macros.library import Library, Name
from sayroll.interpreter.features.macros.places import placed
from sayroll.interpreter.features.macros.tables import TABLES_GRAMMAR, RollTable, TableRow
from sayroll.interpreter.game import CLAUSES, Entry, Game, Refusal, Sheet, Vocabulary, listed

MAX_EXAMPLES = 10
MAX_DEFINITIONS = 300
MAX_PARAMETERS = 6

_IN_EVERY_GAME = (NewCharacter, ShowScore, ShowTexts, SetScore, ChangeScore, StrikeOut, WriteIn, RollTable, TableRow)
_UNTITLED = f"A game's file starts with its title, such as: {DECLARATIONS['title']}"


class ScriptGame(Game[Party]):
    initial = Party()
    roster: Characters

    def __init__(self, path: Path) -> None:
        self.dsl_file, self.id, self.title, self.shelf = path.resolve(), game_id(path.stem), "", Library()
        self.roster = Characters(Schema())
        self.rules = Rules(self.roster)
        self.moves: list[Rule] = []
        self._credit = ""
        self._texts: dict[str, str] = {}  # of each `rule`
        self.examples: list[str] = []
        self.example_lines: list[Declaration] = []
        self.sound_alikes: dict[str, list[str]] = {}
        self.files = Files(GameBlocks)
        self._read(path, self.files)
        if not self.title:
            raise Refusal(_UNTITLED)
        if not self.id:
            raise Refusal("Its file needs letters or digits in its name.")
        self._macros = [macro for macro in self.shelf.definitions.values() if macro.keyword == "macro"]
        self._tables = [table for table in self.shelf.definitions.values() if table.keyword == "table"]
        self.rules.tables = {table.key: table for table in self._tables if isinstance(table, syntax.Table)}
        link(self.rules, self.moves)
        refuse_sums_as_pools(self.rules, self.moves)
        self.roster.holding_names = cache(lambda: Flows(self.rules, self.moves, self._macros).fields_with_names())
        phrases = [phrase(macro, number) for number, macro in enumerate(self._macros)]
        in_lark, moves = commands_of(self.rules, self.moves)
        shared = [Path(__file__).parent / name for name in ("sheets.lark", "moves/moves.lark")]
        self.grammar = [*CLAUSES, *shared, TABLES_GRAMMAR, *(rule for rule, _ in phrases), in_lark]
        commands = [*_IN_EVERY_GAME, *(command for _, command in phrases)]
        own = {"rules": self.rules, "shelf": self.shelf, "verbs": verbs_of(self.moves)}
        self.commands = [*(type(command.__name__, (command,), own) for command in commands), *moves]
        self.examples = self.examples or [
            "new character Mara",
            "show Mara",
            *(example(macro, next(iter(self.roster.numbers()), "")) for macro in self._macros[:MAX_EXAMPLES]),
            *(
                sample_of(self.rules, move.heading, {CHARACTER: "Mara"})
                for move in self.moves[:MAX_EXAMPLES]
                if move.heading
            ),
        ]

    def terms(self) -> Vocabulary:
        schema = self.roster.schema
        shown = [field for field in schema.fields().values() if not field.hidden]
        texts = [field.name for field in shown if field.sort in ("text", "list")]
        figures = [field.name for field in shown if field.sort not in (*NUMBERS, "text", "list")]
        # `add 2 segments` would more likely fill a clock than make it longer.
        common = [name for name in self.roster.numbers() if schema.is_common(name) and not schema.is_limit(name)]
        choices = {
            choice_terminal(schema, choice): {said: word.name for word in words.values() for said in word.synonyms}
            | schema.phrases([word.name for word in words.values()])
            for choice, words in schema.choices.items()
        }
        return choices | {
            **throws.terms(roll for move in self.moves for roll in rolls_of(self.rules, move)),
            "STAT": schema.phrases(self.roster.numbers()),
            "COMMON_TYPED": schema.phrases(common),
            # With no singular, since `what is a scene aspect` asks for the rule.
            "COMMON_TEXTS_TYPED": {field.name: field.name for field in shown if field.shared and field.name in texts},
            "GRADE_TYPED": schema.grades("rating"),
            **{column_terminal(schema, column): schema.grades(column) for column in schema.columns()},
            "TEXTS": schema.phrases(texts),
            "FIGURE": schema.phrases(figures),
            "COUNTER_TYPED": schema.phrases([field.name for field in shown if field.sort == "counter"]),
            "FLAG_TYPED": schema.phrases([field.name for field in shown if field.sort == "flag"]),
            "TRUTH_TYPED": {"yes": "yes", "true": "yes", "on": "yes", "no": "no", "false": "no", "off": "no"},
            "SHEET_KIND": {kind: kind for kind in schema.kinds if kind != CHARACTER},
            "PRONOUN_TYPED": dict.fromkeys(("everyone", "party"), THE_PARTY),
            "A_SINGLE": dict.fromkeys(("a", "an", "another"), 1),
            "SIDE_TYPED": {word: word for word in OUTSIDERS if word not in schema.kinds},
            "SO_OFTEN": {"once": 1, "twice": 2},
            "TABLE": {table.name: Name.of(table) for table in self._tables},
        }

    def names(self, state: Party) -> Vocabulary:
        """With the texts on the sheets, so that those need no quotes and can be spoken."""
        return {**super().names(state), "KNOWN_TEXT": {text: text for text in state.all_texts()}}

    def entries(self) -> Iterator[Entry]:
        source = f"{self.title} ({self._credit})" if self._credit else self.title
        yield from entries_of(self.rules, self.moves, self._macros, self._texts, source)
        yield from (table.entry() for table in self._tables)

    def recap(self, state: Party) -> str:
        return f"In play: {listed(state.characters)}." if state.characters else ""

    def sheets(self, state: Party) -> Sequence[Sheet]:
        return [self.roster.sheet(state, name) for name in state.characters]

    def _read(self, path: Path, files: Files) -> None:
        with files.reading(path) as statements:
            for statement in statements:
                try:
                    if not self.title and statement.keyword != "title":
                        raise Refusal(_UNTITLED)
                    if statement.keyword in syntax.INCLUDES:
                        self._read(files.target(statement.name), files)
                    elif isinstance(statement, syntax.Definition):
                        self._define(statement)
                    elif isinstance(statement, Declaration):
                        self._declare(statement)
                    else:
                        raise Refusal(
                            "A game's file holds only macros, moves, tables and declarations. It runs nothing."
                        )
                except Refusal as refusal:
                    raise placed(
                        refusal, statement.place, "included" * (statement.keyword in syntax.INCLUDES)
                    ) from None

    def _define(self, definition: syntax.Definition) -> None:
        rules = {"step": self.rules.steps, "when": self.rules.whens}
        if definition.key in self.shelf.definitions or definition.name in rules.get(definition.keyword, ()):
            raise Refusal(f"The {definition.key} is defined twice.")
        defined = len(self.shelf.definitions) + len(self.moves) + sum(map(len, rules.values()))
        if defined >= MAX_DEFINITIONS or len(definition.parameters) > MAX_PARAMETERS:
            raise Refusal(
                f"A game may have {MAX_DEFINITIONS} macros, moves and tables, and a macro {MAX_PARAMETERS} parameters."
            )
        if not isinstance(definition, Rule):
            self.shelf.add(definition)
        elif definition.keyword == "move":
            self.moves.append(definition)
        else:
            rules[definition.keyword][definition.name] = definition

    def _declare(self, line: Declaration) -> None:
        values = line.parts
        match line.keyword:
            case "title":
                self.title = " ".join(values[0].value.split())
                if not 0 < len(self.title) <= MAX_NAME_LENGTH or not is_printable(self.title):
                    raise Refusal(f"A title is plain text of up to {MAX_NAME_LENGTH} characters.")
            case "credit":
                self._credit = self._texts["credit"] = values[0].value
            case "rule":
                self._texts[name_of(values[0])] = values[1].value or "The game gives no text for this."
            case "example":
                self.examples.append(values[0].value)
                self.example_lines.append(line)
            case "hear":
                self.sound_alikes.setdefault(values[0].value.lower(), []).append(values[1].value.lower())
            case _:
                declare(self.roster.schema, line, self.moves)
