"""The ways in: the command line, the prompt and the microphone."""
