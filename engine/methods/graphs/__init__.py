"""What the methods that join sentences into a graph are built from."""
