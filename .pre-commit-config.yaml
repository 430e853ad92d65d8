# The hooks run the tools of the active environment, so they match `poe lint` and download nothing.
repos:
  - repo: local
    hooks:
      - id: ruff-check
        name: ruff check
        entry: ruff check --fix --force-exclude
        language: system
        types: [python]
      - id: ruff-format
        name: ruff format
        entry: ruff format --force-exclude
        language: system
        types: [python]
      - id: mypy
        name: mypy
        entry: mypy --strict
        language: system
        types: [python]
        pass_filenames: false
      - id: import-linter
        name: import-linter
        entry: lint-imports
        language: system
        types: [python]
        pass_filenames: false
