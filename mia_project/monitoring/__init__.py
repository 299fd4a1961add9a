"""What the operator and an uptime monitor can see of a running server."""
