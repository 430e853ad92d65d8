"""How well and how quickly speech is understood. docs/voice.md gives the method."""
