from collections.abc import Iterable, Sequence

from sayroll.interpreter.game import CLAUSES, EVERYONE, GRAMMARS, ME, Entry, Game, Sheet, Topic, Vocabulary, listed
from sayroll.rules.kaleidoscope import characters, encounters, flicks, lookups, pod, rocket, seating, showing, tables
from sayroll.rules.kaleidoscope.amendments import AmendMove
from sayroll.rules.kaleidoscope.roster import ROSTER
from sayroll.rules.kaleidoscope.state import Voyage
from sayroll.rules.kit.roster import Remove, Show
from sayroll.rules.kit.turns import GoToTurn, NextTurn, WhoseTurn


class Kaleidoscope(Game[Voyage]):
    id = "kaleidoscope"
    title = tables.BOOK
    initial = Voyage()
    roster = ROSTER
    talks_in_turn = True
    grammar = (*CLAUSES, GRAMMARS / "phrases.lark", *sorted(lookups.FOLDER.glob("*.lark")))
    commands = (
        seating.NewGame, seating.AddPlayer, seating.SetFate, seating.SetWinner,
        seating.SetProxy, characters.RollCharacter, characters.SetCharacter, characters.SetSecret,
        characters.ShowSecret, rocket.Flip, rocket.CallCoin, rocket.Disaster, rocket.SetTails,
        flicks.Drift, flicks.FallOff, flicks.KnockOff, encounters.StopNear, encounters.PushAway, encounters.Encounter,
        encounters.Slay, encounters.Threat, pod.GrabPod, pod.HoldOn, pod.Launch, pod.LetGo, pod.PodFalls,
        AmendMove, showing.ShowEveryone, lookups.AskRow, showing.RollOdds,
        *(command.of(ROSTER) for command in (Remove, Show, WhoseTurn, NextTurn, GoToTurn)),
    )  # fmt: skip
    examples = (
        "new game with Alice, Bob and Carol",
        "make characters for everyone",
        "flip a coin",
        "show Bob secret",
        "roll the disaster",
        "Alice grabs the pod",
        "Bob stops near Alice",
        "Bob pushes away",
        "Bob fell off the table",
        "Carol collides with Alice",
        "show table",
        "what does a four mean on a collision",
    )
    sound_alikes = {"reroll": ("re roll",)}

    def terms(self) -> Vocabulary:
        details = {word: detail for detail in tables.DETAILS for word in (detail, f"{detail}s")}
        details |= {"profession": "job", "role": "job", "personality": "trait"}
        encounter = dict.fromkeys(("encounter", "encounters", "collision", "collisions"), "encounter")
        return {
            "LISTED_TRAIT": {trait: trait for trait in tables.TRAITS},
            "LISTED_JOB": {job: job for job in tables.JOBS},
            "LISTED_SECRET": {secret.removeprefix("a ").removeprefix("the "): secret for secret in tables.SECRETS},
            "LISTED_CAUSE": {cause: cause for cause in tables.DISASTERS},
            "ORDINAL_TYPED": {"first": 1, "second": 2, "third": 3},
            "CREW_TYPED": dict.fromkeys(("everyone", "everybody"), EVERYONE),
            "MINE_TYPED": {"mine": ME},
            "DETAIL": details,
            "TABLE": details | encounter | dict.fromkeys(("disaster", "disasters", "explosion"), "disaster"),
        }

    def names(self, state: Voyage) -> Vocabulary:
        """`5` and `roll it` mean the encounter only while one is waiting."""
        names = dict(super().names(state))
        if state.rivals:
            names["FACE_TYPED"] = {str(face): face for face in range(1, 7)}
            names["_RISKS_IT_TYPED"] = dict.fromkeys(encounters.RISKS_IT, True)
        return names

    def secret_words(self, state: Voyage) -> Iterable[str]:
        return (*tables.TELLTALES, *(player.secret for player in state.players.values()))

    def introduce(self, state: Voyage, names: Sequence[str]) -> Sequence[str]:
        if self.players(state):
            return [f"add {name}" for name in names]
        return [f"new game with {listed(list(dict.fromkeys((*names, 'Alice', 'Bob', 'Carol')))[:3])}"]

    def entries(self) -> Iterable[Entry]:
        return lookups.entries()

    def rule_topics(self) -> Iterable[Topic]:
        return lookups.topics()

    def recap(self, state: Voyage) -> str:
        return showing.answers(state)["show table"] if state.players else ""

    def status(self, state: Voyage) -> str:
        if state.over:
            return f"{state.winner or 'nobody'} won"
        tails = "" if state.disaster else f", {state.tails} of {tables.FATAL_TAILS} tails"
        return f"{state.turn} to {state.action}{tails}" if state.players else ""

    def sheets(self, state: Voyage) -> Sequence[Sheet]:
        return [state.sheet("The crew")] if state.players else []


GAME = Kaleidoscope()
