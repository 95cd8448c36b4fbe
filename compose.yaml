# Put POSTGRES_PASSWORD, and any other setting from docs/deploy.md, in a file named .env.
name: surefoot

x-surefoot: &surefoot
  build: .
  init: true
  restart: unless-stopped
  env_file:
    - path: .env
      required: false
  # These take precedence over the file, so each defers to it.
  environment:
    DATABASE_URL: ${DATABASE_URL:-postgres://surefoot@postgres/surefoot}
    PGPASSWORD: ${PGPASSWORD:-${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}}
    REDIS_URL: ${REDIS_URL:-redis://redis/0}
    # The port is open only to a proxy on this machine, which tells each player's address.
    SUREFOOT_PROXY_COUNT: ${SUREFOOT_PROXY_COUNT:-1}
  volumes:
    # Shared, so that every container has the same generated secret key.
    - data:/data
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy

services:
  web:
    <<: *surefoot
    command: serve --role web --host 0.0.0.0
    ports:
      - 127.0.0.1:8000:8000
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - from urllib.request import urlopen; urlopen("http://127.0.0.1:8000/readyz")
      start_period: 60s

  worker:
    <<: *surefoot
    command: serve --role worker
    # A tenth of the web server's share of a busy machine.
    cpu_shares: 102

  beat:
    <<: *surefoot
    command: serve --role beat

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: surefoot
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username surefoot
      interval: 2s
      retries: 30

  redis:
    image: redis:7
    restart: unless-stopped
    # It holds only counters and queued tasks.
    command: ["redis-server", "--save", ""]
    healthcheck:
      test: redis-cli ping
      interval: 2s
      retries: 30

volumes:
  data:
  postgres:
