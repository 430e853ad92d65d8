"""Story that a line may pass over, since it holds nothing that could change a result."""
