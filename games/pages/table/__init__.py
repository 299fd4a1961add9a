"""What a table's pages show: its lobby, its game as it stands, and its story."""
