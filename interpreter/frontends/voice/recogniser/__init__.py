"""From sound to guesses at its words. All of this runs in a child process, since Vosk dies where others raise."""
