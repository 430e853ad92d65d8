"""Games that people add: as a .dsl file, or as a Python package."""
