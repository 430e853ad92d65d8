"""From sound to commands."""
