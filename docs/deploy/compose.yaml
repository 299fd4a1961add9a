# The embedded mode: one container and one volume. From the top of the checkout, with a provider set in .env:
#   docker compose --file docs/deploy/compose.yaml up --detach --build
name: mia

services:
  mia:
    build: { context: ../.., dockerfile: docs/deploy/Dockerfile }
    env_file: ../../.env
    environment: { MIA_DATA_DIR: /data }
    volumes: ["data:/data"]
    ports: ["127.0.0.1:8000:8000"] # For a reverse proxy on this machine, and nobody else.
    restart: unless-stopped

volumes:
  data:
