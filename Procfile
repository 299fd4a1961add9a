release: python manage.py migrate
web: python -m gunicorn mia_project.wsgi --bind ${BIND:-0.0.0.0}:${PORT:-8000} --workers 2 --threads 4 --config python:mia_project.processes.gunicorn
worker: python -m celery --app mia_project worker --without-gossip --without-mingle --without-heartbeat
beat: python -m celery --app mia_project beat
