"""What turns the frozen program into packages. docs/building.md is its manual."""
