"""A contract for import-linter: no files import each other in a circle, even for types or inside a function.

Its own `acyclic_siblings` compares whole packages, and misses a circle that runs through an `__init__.py`.
"""

from graphlib import CycleError, TopologicalSorter

from importlinter import Contract, ContractCheck, output


class NoCircles(Contract):
    def check(self, graph, verbose):
        imports = {module: graph.find_modules_directly_imported_by(module) for module in sorted(graph.modules)}
        circles = []
        while circle := _circle(imports):
            circles.append(circle)
            imports[circle[0]].remove(circle[1])
        return ContractCheck(kept=not circles, metadata={"circles": circles})

    def render_broken_contract(self, check):
        for circle in check.metadata["circles"]:
            output.print_error(" -> ".join(circle))


def _circle(imports):
    """Modules that each import the next, ending with the first again."""
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        return error.args[1][::-1]
    return None
