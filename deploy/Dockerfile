# From the repository's root: docker build -f deploy/Dockerfile -t solitaire .
FROM python:3.11-slim

WORKDIR /opt/solitaire
COPY requirements.txt .
RUN pip install --no-cache-dir -r requirements.txt
COPY . .
RUN pip install --no-cache-dir --no-deps . \
    && useradd --system --uid 900 --home-dir /data solitaire \
    && install -d -m 700 -o solitaire /data /backups

USER solitaire
WORKDIR /data
ENV SOLITAIRE_DATA_DIR=/data SOLITAIRE_BACKUP_DIR=/backups PYTHONUNBUFFERED=1
VOLUME ["/data", "/backups"]
EXPOSE 8000
HEALTHCHECK --start-period=2m \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["solitaire"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8000"]
