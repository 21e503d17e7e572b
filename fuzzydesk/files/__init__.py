"""What FuzzyDesk writes."""
