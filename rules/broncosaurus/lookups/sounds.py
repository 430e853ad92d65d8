"""Ways to say the words that the speech model lacks."""

SOUND_ALIKES: dict[str, tuple[str, ...]] = {}
