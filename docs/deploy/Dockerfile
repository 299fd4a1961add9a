# From the top of the checkout: docker build --file docs/deploy/Dockerfile --tag mia .
FROM python:3.11-slim
ENV PYTHONUNBUFFERED=1 MIA_DATA_DIR=/data
RUN useradd --create-home mia && install --directory --owner mia --mode 700 /data
WORKDIR /app

# The server's pins, and those of what Amazon SES and Postal need.
COPY docs/deploy/requirements.txt ./
RUN pip install --no-cache-dir --requirement requirements.txt
COPY manage.py ./
COPY mia_project mia_project
COPY games games
COPY notifications notifications
COPY templates templates

USER mia
VOLUME /data
EXPOSE 8000
CMD ["python", "manage.py", "serve", "--host", "0.0.0.0"]
