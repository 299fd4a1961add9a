"""What screening settles before a command runs: its language, an opt-out, proof, or an answer to an invitation."""
