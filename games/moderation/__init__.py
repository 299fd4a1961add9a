"""Reports of abuse, and what the operator does about them."""
