# From the top of the checkout, with a provider, MIA_SECRET_KEY and POSTGRES_PASSWORD in .env:
#   docker compose --env-file .env --file docs/deploy/compose.scaled-out.yaml up --detach --build
name: mia-scaled-out

x-code: &code
  build: { context: ../.., dockerfile: docs/deploy/Dockerfile }
  env_file: ../../.env
  environment:
    MIA_DATA_DIR: /data
    MIA_SECRET_KEY: ${MIA_SECRET_KEY:?Every process needs the same one. See docs/scaling-out.md}
    DATABASE_URL: postgres://mia:${POSTGRES_PASSWORD:?Make one of letters and digits}@postgres/mia
    CELERY_BROKER_URL: redis://redis/0

x-process: &process
  <<: *code
  restart: unless-stopped
  depends_on:
    release: { condition: service_completed_successfully }
    redis: { condition: service_started }

services:
  release:
    <<: *code
    command: python manage.py migrate
    depends_on:
      postgres: { condition: service_healthy }

  web:
    <<: *process
    command: python -m gunicorn mia_project.wsgi --bind 0.0.0.0:8000 --workers 2 --threads 4 --config python:mia_project.processes.gunicorn
    ports: ["127.0.0.1:8000:8000"] # For a reverse proxy on this machine, and nobody else.

  worker:
    <<: *process
    command: python -m celery --app mia_project worker --without-gossip --without-mingle --without-heartbeat
    deploy: { replicas: 2 }

  beat:
    <<: *process
    command: python -m celery --app mia_project beat

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: mia
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck: { test: pg_isready --host 127.0.0.1 --username mia, interval: 2s, retries: 30 }
    restart: unless-stopped

  redis:
    image: redis:7 # It holds only wake-ups, so it needs no volume.
    restart: unless-stopped

volumes:
  postgres:
