"""The `Table` that other programs open. It finds added games as the command line does."""

import os
from pathlib import Path
from warnings import warn

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.core import table
from sayroll.interpreter.core.catalog import Catalog
from sayroll.interpreter.features.added.finding import add_games


class Table(table.Table):
    def __init__(
        self,
        *,
        game: str | None = None,
        seed: int | None = None,
        campaign: str | os.PathLike[str] | None = None,
        speaker: str | None = None,
        restricted: bool = False,
        games_dir: str | os.PathLike[str] | None = None,
        catalog: Catalog | None = None,
    ) -> None:
        """A `catalog` has all its games already."""
        if catalog is None:
            catalog = _catalog([] if games_dir is None else [Path(games_dir)])
        elif games_dir is not None:
            raise TypeError("Give games_dir or catalog, and not both.")
        super().__init__(
            game=game, seed=seed, campaign=campaign, speaker=speaker, restricted=restricted, catalog=catalog
        )


def _catalog(folders: list[Path]) -> Catalog:
    if missing := next((folder for folder in folders if not folder.is_dir()), None):
        raise Refusal(f"games_dir: {missing} is not a folder.")
    catalog = Catalog()
    for problem in add_games(catalog, folders):
        warn(problem, stacklevel=3)
    return catalog
