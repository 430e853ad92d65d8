"""Commands about the microphone, the wake word and the sounds of names."""
