"""`boxsplitgen bench`: every feature timed through every interface, and each promise of speed beside its bar."""
