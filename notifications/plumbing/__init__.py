"""What any program of this kind needs from its database, its workers and its imports."""
