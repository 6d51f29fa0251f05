# The site, PostgreSQL and Redis, behind nginx on the host. Settings go in .env beside this file.
name: solitaire

services:
  site:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    init: true
    restart: unless-stopped
    env_file: .env
    environment:
      DATABASE_URL: postgres://solitaire:${POSTGRES_PASSWORD:?set it in deploy/.env}@postgres/solitaire
      REDIS_URL: redis://redis:6379/0
      # To the container, the host's nginx calls from the network's gateway.
      SOLITAIRE_TRUSTED_PROXIES: 172.29.52.1
    ports:
      - 127.0.0.1:8000:8000
    volumes:
      - data:/data
      - backups:/backups
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_started

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: solitaire
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which opens only once the first start's set-up is over.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=solitaire]
      interval: 5s
      retries: 24

  redis:
    image: redis:7
    restart: unless-stopped
    # It holds nothing worth keeping.
    command: [redis-server, --save, ""]

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.52.0/24
          gateway: 172.29.52.1

volumes:
  data:
  backups:
  postgres:
